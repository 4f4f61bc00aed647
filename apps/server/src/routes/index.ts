import { z } from 'zod'
import { accountRoutes } from '../accounts/routes.ts'
import { signInRoutes } from '../accounts/sign-in-routes.ts'
import { deviceRoutes } from '../devices/routes.ts'
import { discordRoutes } from '../discord/routes.ts'
import { anyone } from '../http/callers.ts'
import { openApiOf } from '../http/openapi.ts'
import { JSON_TYPE, route, type Route } from '../http/route.ts'
import { applicantRoutes } from '../recruiting/applicant-routes.ts'
import { playerRoutes } from '../recruiting/player-routes.ts'
import { recruiterRoutes } from '../recruiting/referee-routes.ts'
import { showcaseRoutes } from '../showcase/routes.ts'
import { campaignRoutes } from './campaigns.ts'
import { channelRoutes } from './channels.ts'
import { commandRoute } from './commands.ts'
import { deadlineRoutes } from './deadlines.ts'
import { exportRoute } from './export.ts'
import { fieldManifestRoute } from './field.ts'
import { forkRoute } from './fork.ts'
import { hostingRoutes } from './hosting.ts'
import { liveRoute } from './live.ts'
import { mailRoutes } from './mail.ts'
import { mapRoutes } from './map.ts'
import { seatRoutes } from './seats.ts'
import { sessionRoutes } from './session.ts'
import { streamRoutes } from './stream.ts'
import { worldRoutes } from './worlds.ts'

let description: object | undefined

export const ROUTES: readonly Route[] = [
  ...sessionRoutes,
  ...deviceRoutes,
  ...signInRoutes,
  ...accountRoutes,
  ...worldRoutes,
  ...campaignRoutes,
  ...hostingRoutes,
  commandRoute,
  ...streamRoutes,
  liveRoute,
  ...seatRoutes,
  ...showcaseRoutes,
  ...applicantRoutes,
  ...recruiterRoutes,
  ...playerRoutes,
  ...discordRoutes,
  forkRoute,
  exportRoute,
  ...mapRoutes,
  ...channelRoutes,
  ...mailRoutes,
  ...deadlineRoutes,
  fieldManifestRoute,
  route({
    method: 'get',
    path: '/api/openapi.json',
    summary: 'This description',
    admit: anyone,
    answer: { status: 200, types: [JSON_TYPE] },
    handle: ({ c }) => c.json((description ??= openApiOf(ROUTES))),
  }),
  route({
    method: 'get',
    path: '/healthz',
    summary: 'Whether the server is ready and can read its database',
    admit: anyone,
    answer: { status: 200, schema: z.object({ ready: z.literal(true) }) },
    async handle({ c, services }) {
      await services.store.links.hasHost()
      return c.json({ ready: true })
    },
  }),
]
