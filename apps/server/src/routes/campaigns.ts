import {
  campaignListSchema,
  campaignViewSchema,
  foundedSchema,
  foundingHeadersSchema,
  viewQuerySchema,
  type CampaignView,
} from '@leyline/protocol'
import { founder, hostOrAccount } from '../accounts/callers.ts'
import { requireOwnCampaign } from '../accounts/held.ts'
import { noSuchCampaign } from '../errors.ts'
import { foundingRequestIn } from '../founding/request.ts'
import { storeCampaign } from '../founding/store.ts'
import { host, seated } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'
import { SCENARIO_BODY, uploadIn } from './bodies.ts'

export const campaignRoutes: Route[] = [
  route({
    method: 'get',
    path: '/api/campaigns',
    summary: 'For the host: every campaign, newest first',
    admit: host,
    answer: { status: 200, schema: campaignListSchema },
    handle: async ({ c, services }) => c.json({ campaigns: await services.store.campaigns.list() }),
  }),
  route({
    method: 'post',
    path: '/api/campaigns',
    summary: 'For the host, or an account with a quota: found a campaign from a scenario',
    admit: founder,
    headers: foundingHeadersSchema,
    body: SCENARIO_BODY,
    answer: { status: 201, schema: foundedSchema },
    async handle({ c, services: { jobs, store }, caller: account }) {
      const prepared = await jobs.run('prepare', await uploadIn(c))
      const request = foundingRequestIn(c, account ?? 'host', prepared.digest)
      return c.json(await storeCampaign(store, { ...prepared, founder: account ?? undefined }, request), 201)
    },
  }),
  route({
    method: 'delete',
    path: '/api/campaigns/:id',
    summary: 'For the host or its founder: erase a campaign for good, and close its sockets',
    admit: hostOrAccount,
    answer: { status: 204 },
    async handle({ c, services, caller: account }) {
      const { store, campaigns } = services
      const id = c.req.param('id') ?? ''
      if (account !== null) await requireOwnCampaign(services, account, id)
      if (!(await store.campaigns.delete(id))) throw noSuchCampaign()
      await campaigns.forget(id)
      return c.body(null, 204)
    },
  }),
  route({
    method: 'get',
    path: '/api/campaigns/:id',
    summary: 'The campaign’s name and map image, and who is asking',
    admit: seated,
    query: viewQuerySchema,
    answer: { status: 200, schema: campaignViewSchema },
    async handle({ c, services, caller: { campaign, seat, viewer, seesAll } }) {
      const map = (await services.store.mapImages.placement(campaign.record.id)) ?? null
      return c.json({
        ...campaign.record,
        seat,
        viewer,
        map,
        fault: seesAll ? campaign.fault : null,
      } satisfies CampaignView)
    },
  }),
]
