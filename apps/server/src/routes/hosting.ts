import { backupsSchema, campaignListingSchema } from '@leyline/protocol'
import { noSuchCampaign } from '../errors.ts'
import { host } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'

function archivalRoute(method: 'put' | 'delete', summary: string, change: 'archive' | 'unarchive'): Route {
  return route({
    method,
    path: '/api/campaigns/:id/archived',
    summary,
    admit: host,
    answer: { status: 200, schema: campaignListingSchema },
    async handle({ c, services: { store, campaigns, now } }) {
      const id = c.req.param('id') ?? ''
      const record = await store.campaigns[change](id, now())
      if (!record) throw noSuchCampaign()
      await campaigns.refresh(id)
      return c.json(record)
    },
  })
}

export const hostingRoutes: Route[] = [
  archivalRoute('put', 'For the host: archive a campaign, which stops its clock and makes it read-only', 'archive'),
  archivalRoute('delete', 'For the host: bring an archived campaign back, with the time that it had left', 'unarchive'),
  route({
    method: 'get',
    path: '/api/backups',
    summary: 'For the host: the scheduled backups, and whether they work',
    admit: host,
    answer: { status: 200, schema: backupsSchema },
    handle: async ({ c, services }) => c.json({ backups: (await services.backups?.status()) ?? null }),
  }),
]
