import {
  applicationQuerySchema,
  decisionSchema,
  pageSettingsSchema,
  recruitingSchema,
  seatQuerySchema,
  type Recruitment,
} from '@leyline/protocol'
import { isSame, REFEREE } from '@leyline/rules/kernel'
import type { Obstacle } from '@leyline/store'
import { isoTime } from '../backup/export.ts'
import type { LoadedCampaign } from '../campaign/loaded-campaign.ts'
import { viewerOf } from '../campaign/seats.ts'
import { Rejection } from '../errors.ts'
import { refereeOrHost } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'
import { jsonBody } from '../routes/bodies.ts'
import type { Services } from '../services.ts'
import { rosterOf } from './roster.ts'

const settingsBody = jsonBody(pageSettingsSchema, 1024 * 1024)
const decisionBody = jsonBody(decisionSchema, 32_768)
const common = { admit: refereeOrHost, answer: { status: 200, schema: recruitingSchema } }

const OBSTACLES: Record<Obstacle, [code: string, message: string]> = {
  unknown: ['not-found', 'That application has been withdrawn.'],
  seated: ['not-allowed', 'That applicant has taken the seat already. To remove a player, revoke their link.'],
  taken: ['not-allowed', 'That realm is played, or promised to another applicant. Pick another, or revoke its link.'],
}

async function recruitmentOf({ store }: Services, { record, game, views }: LoadedCampaign): Promise<Recruitment> {
  const { state } = await views.gameOf({ viewer: viewerOf(game.state, REFEREE), delay: 0 })
  const settings = await store.pages.find(record.id)
  return {
    settings,
    ...rosterOf(state, settings, await store.players.holders(record.id)),
    applications: (await store.applications.list(record.id)).map(({ campaign, ...application }) => application),
  }
}

function playableSeat({ game: { state } }: LoadedCampaign, seat: string | null): string {
  if (seat === null) throw new Rejection('malformed', 'This applicant asked for any realm. Say which they get.')
  if (state.ended) throw new Rejection('not-allowed', 'The campaign has ended.')
  if (state.regents.get(seat)?.dead !== false) throw new Rejection('not-allowed', 'No living regent has that seat.')
  return seat
}

export const recruiterRoutes: Route[] = [
  route({
    ...common,
    method: 'get',
    path: '/api/campaigns/:id/recruiting',
    summary: 'For the referee or the host: the page’s settings, the realms and the applications',
    query: seatQuerySchema,
    handle: async ({ c, services, caller }) => c.json(await recruitmentOf(services, caller)),
  }),
  route({
    ...common,
    method: 'put',
    path: '/api/campaigns/:id/page',
    summary: 'For the referee or the host: say who sees the campaign’s page, and what it offers',
    query: seatQuerySchema,
    body: settingsBody,
    async handle({ c, services, caller }) {
      const [{ pages }, { id }] = [services.store, caller.record]
      const { revision: from, ...chosen } = await settingsBody.read(c)
      const { revision, ...stored } = await pages.find(id)
      const isCurrent = (from ?? revision) === revision
      if (!isSame(chosen, stored) && !(isCurrent && (await pages.save(id, { ...chosen, revision: revision + 1 }))))
        throw new Rejection('overtaken', 'The page has been changed elsewhere since you began. Nothing was saved.')
      return c.json(await recruitmentOf(services, caller))
    },
  }),
  route({
    ...common,
    method: 'put',
    path: '/api/campaigns/:id/applications',
    summary: 'For the referee or the host: accept an application, decline it, or put it on the waiting list',
    query: applicationQuerySchema,
    body: decisionBody,
    async handle({ c, services, caller, query }) {
      const [{ applications }, campaign] = [services.store, caller.record.id]
      const { status, seat, reply } = await decisionBody.read(c)
      const asked = (await applications.list(campaign)).find(({ id }) => id === query.application)
      if (!asked) throw new Rejection(...OBSTACLES.unknown)
      const verdict =
        status === 'accepted' ? { status, reply, seat: playableSeat(caller, seat ?? asked.seat) } : { status, reply }
      const obstacle = await applications.decide(campaign, asked.id, verdict, isoTime(services.now()))
      if (obstacle) throw new Rejection(...OBSTACLES[obstacle])
      return c.json(await recruitmentOf(services, caller))
    },
  }),
  route({
    ...common,
    method: 'delete',
    path: '/api/campaigns/:id/applications',
    summary: 'For the referee or the host: erase an application',
    query: applicationQuerySchema,
    async handle({ c, services, caller, query }) {
      await services.store.applications.remove(caller.record.id, query.application)
      return c.json(await recruitmentOf(services, caller))
    },
  }),
]
