import {
  campaignCardsSchema,
  MAP_IMAGE_TYPES,
  publicPageSchema,
  seatQuerySchema,
  type PublicAtlas,
  type PublicPage,
} from '@leyline/protocol'
import { SPECTATOR } from '@leyline/rules/kernel'
import { provincesSeenBy } from '@leyline/rules/world'
import type { Context } from 'hono'
import { isoTime } from '../backup/export.ts'
import { Rejection } from '../errors.ts'
import { anyone } from '../http/callers.ts'
import { JSON_TYPE, route, type Route } from '../http/route.ts'
import { rosterOf } from '../recruiting/roster.ts'
import type { Services } from '../services.ts'
import { cardOf, gistOf } from './cards.ts'
import { pictureVersion } from './press.ts'
import { runningDeadline } from './spectating.ts'
import { houseRulesOf, paceOf } from './terms.ts'
import { countDownload, countVisit, visit, type Visit } from './visit.ts'

const path = '/api/campaigns/:id/page'
/** Short, since a page that is made private must soon be gone from every cache. */
const KEPT_SECONDS = 300

async function pageOf({ store }: Services, { settings, spectacle }: Visit): Promise<PublicPage> {
  const { id, state, delay, isArchived } = spectacle
  const { visibility, pitch, tableRules } = settings
  const [holders, deadline] = [await store.players.holders(id), isArchived ? null : runningDeadline(state)]
  const { referee, realms } = rosterOf(state, settings, holders)
  return {
    ...cardOf(gistOf(spectacle), settings, holders),
    referee,
    // When a player is away from home is for the table alone to know.
    realms: realms.map((realm) => ({ ...realm, standIn: null })),
    visibility,
    pitch,
    tableRules,
    houseRules: houseRulesOf(state),
    pace: paceOf(state),
    deadline: deadline === null ? null : isoTime(deadline),
    paused: isArchived || state.clock.pausedAt !== null,
    delay,
    picture: pictureVersion(state),
  }
}

/** Sets a picture's caching, and says whether the caller has this version already. */
function isCached(c: Context, { settings }: Visit, version: string): boolean {
  c.header('cache-control', `${settings.visibility === 'private' ? 'private' : 'public'}, max-age=${KEPT_SECONDS}`)
  c.header('etag', `"${version}"`)
  return c.req.header('if-none-match')?.includes(`"${version}"`) ?? false
}

const common = { method: 'get', admit: anyone, query: seatQuerySchema } as const

export const showcaseRoutes: Route[] = [
  route({
    method: 'get',
    path: '/api/public-campaigns',
    summary: 'The campaigns whose referees have listed them',
    admit: anyone,
    answer: { status: 200, schema: campaignCardsSchema },
    async handle({ c, services }) {
      countVisit(c, services)
      return c.json({ campaigns: await services.directory.cards() })
    },
  }),
  route({
    ...common,
    path,
    summary: 'A campaign’s page, made from what its spectators may see. One that is private takes a seat’s token',
    answer: { status: 200, schema: publicPageSchema },
    handle: async ({ c, services }) => c.json(await pageOf(services, await visit(c, services))),
  }),
  route({
    ...common,
    path: `${path}/atlas`,
    summary: 'The provinces and regents of a campaign’s page, for drawing its map',
    answer: { status: 200, types: [JSON_TYPE] },
    async handle({ c, services }) {
      countDownload(c, services)
      const { id, state } = (await visit(c, services)).spectacle
      return c.json<object>({
        provinces: provincesSeenBy(state, SPECTATOR),
        regents: [...state.regents.values()].map(({ id, name, colour }) => ({ id, name, colour })),
        homebrew: state.ruleset.homebrew,
        calendar: state.calendar,
        scenery: (await services.store.mapImages.placement(id)) ?? null,
      } satisfies PublicAtlas)
    },
  }),
  route({
    ...common,
    path: `${path}/gazette`,
    summary: 'The latest gazette of a campaign’s page',
    answer: { status: 200, types: [JSON_TYPE] },
    handle: async ({ c, services }) =>
      c.json<object>(await services.press.gazette((await visit(c, services)).spectacle)),
  }),
  route({
    ...common,
    path: `${path}/map.png`,
    summary: 'The realms of a campaign’s page as a picture, for link previews',
    answer: { status: 200, types: ['image/png'] },
    async handle({ c, services }) {
      const visited = await visit(c, services)
      const version = pictureVersion(visited.spectacle.state)
      if (version && isCached(c, visited, version)) return c.body(null, 304)
      const picture = await services.press.picture(visited.spectacle)
      if (!picture) throw new Rejection('not-found', 'This campaign has no map.')
      return c.body(picture, 200, { 'content-type': 'image/png' })
    },
  }),
  route({
    ...common,
    path: `${path}/scenery`,
    summary: 'The picture under the map of a campaign’s page',
    answer: { status: 200, types: MAP_IMAGE_TYPES },
    async handle({ c, services }) {
      const visited = await visit(c, services)
      const { mapImages } = services.store
      const placement = await mapImages.placement(visited.spectacle.id)
      if (placement && isCached(c, visited, placement.version)) return c.body(null, 304)
      countDownload(c, services)
      const file = await mapImages.file(visited.spectacle.id)
      if (!file) throw new Rejection('not-found', 'This campaign has no map image.')
      return c.body(new Uint8Array(file.bytes), 200, { 'content-type': file.type })
    },
  }),
]
