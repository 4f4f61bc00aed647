import {
  playerQuerySchema,
  playerSchema,
  playersViewSchema,
  RECRUITING_LIMITS,
  seatQuerySchema,
  standInSchema,
  tokenSchema,
  type PlayersView,
} from '@leyline/protocol'
import { REFEREE, SPECTATOR } from '@leyline/rules/kernel'
import { rejectIf, Rejection } from '../errors.ts'
import { seated, type Admit, type Seated } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'
import { jsonBody } from '../routes/bodies.ts'
import type { Services } from '../services.ts'
import { rosterOf } from './roster.ts'
import { tellReferee } from './tell-referee.ts'

const DAY_MS = 86_400_000
const nameBody = jsonBody(playerSchema, 1024)
const standInBody = jsonBody(standInSchema, 1024)
const answer = { status: 200, schema: playersViewSchema }

/** One person in their own seat: no stand-in, and none of the spectators, who share a link. */
export const seatOwner: Admit<Seated> = async (c, services) => {
  const caller = await seated(c, services)
  if (caller.seat === SPECTATOR) throw new Rejection('forbidden', 'Spectators only watch.')
  if (caller.link.lent) throw new Rejection('forbidden', 'Only the seat’s own player may do this, and not a stand-in.')
  return caller
}

const regentsPlayer: Admit<Seated> = async (c, services) => {
  const caller = await seatOwner(c, services)
  if (!caller.campaign.game.state.regents.has(caller.seat))
    throw new Rejection('forbidden', 'Only a regent’s player may do this.')
  return caller
}

async function viewFor({ store, discord }: Services, caller: Seated): Promise<PlayersView> {
  const { campaign, link } = caller
  const [{ state }, { id }] = [await campaign.views.gameOf(caller), campaign.record]
  const holders = await store.players.holders(id)
  return {
    ...rosterOf(state, await store.pages.find(id), holders),
    name: holders.get(caller.seat)?.name ?? null,
    standsIn: link.lent,
    discord: discord ? { user: await store.discordUsers.nameAt(link) } : null,
  }
}

/** Their open pages are shut out by the registry's next look at the links. */
async function dismissStandIns({ store }: Services, { link }: Seated, but?: string): Promise<void> {
  for (const { id } of await store.keys.list(link, 'loan')) if (id !== but) await store.keys.remove(link, id)
}

export const playerRoutes: Route[] = [
  route({
    method: 'get',
    path: '/api/campaigns/:id/players',
    summary: 'Who plays whom',
    admit: seated,
    query: seatQuerySchema,
    answer,
    handle: async ({ c, services, caller }) => c.json(await viewFor(services, caller)),
  }),
  route({
    method: 'put',
    path: '/api/campaigns/:id/player',
    summary: 'Say who plays this seat, or for the referee any seat. The name lasts as long as the seat’s link',
    admit: seatOwner,
    query: playerQuerySchema,
    body: nameBody,
    answer,
    async handle({ c, services, caller, query: { for: seat = caller.seat } }) {
      if (seat !== caller.seat && caller.seat !== REFEREE)
        throw new Rejection('forbidden', 'Only the referee may name another seat’s player.')
      const { name } = await nameBody.read(c)
      if (!(await services.store.players.name(caller.campaign.record.id, seat, name)))
        throw new Rejection('not-found', 'That seat has no link, and so no player.')
      return c.json(await viewFor(services, caller))
    },
  }),
  route({
    method: 'delete',
    path: '/api/campaigns/:id/player',
    summary: 'Step down: end this seat’s link, and leave the realm vacant and minded by a bot',
    admit: regentsPlayer,
    query: seatQuerySchema,
    answer: { status: 204 },
    async handle({ c, services, caller: { campaign, seat } }) {
      const { regents, clock, ended } = campaign.game.state
      const regent = regents.get(seat)
      // The bot comes first: if the rest fails, the player still has the link, and nobody waits for an empty chair.
      if (regent?.bot === null && !regent.dead && !ended) {
        const command = { type: 'seat', regent: seat, bot: clock.settings.minder, minding: true } as const
        const result = await campaign.submit({ seat: REFEREE, command })
        rejectIf('code' in result ? result : undefined)
      }
      const notice = tellReferee(services, campaign, `The player of ${regent?.name ?? seat} has stepped down`, [])
      await services.store.players.leave(campaign.record.id, seat, notice)
      campaign.feed.close('revoked', seat)
      return c.body(null, 204)
    },
  }),
  route({
    method: 'post',
    path: '/api/campaigns/:id/stand-in',
    summary: 'Give a stand-in a link to this seat, which ends by itself. It takes the place of any other stand-in’s',
    admit: regentsPlayer,
    query: seatQuerySchema,
    body: standInBody,
    answer: { status: 201, schema: tokenSchema },
    async handle({ c, services, caller }) {
      const { name, until } = await standInBody.read(c)
      const [endsAt, now, { standInDays }] = [Date.parse(until), services.now(), RECRUITING_LIMITS]
      if (endsAt <= now) throw new Rejection('not-allowed', 'That time has passed. Pick a later one.')
      if (endsAt > now + standInDays * DAY_MS)
        throw new Rejection('not-allowed', `A stand-in may stay for at most ${standInDays} days.`)
      const { id, token } = await services.store.keys.lend(caller.link, name, endsAt)
      await dismissStandIns(services, caller, id)
      return c.json({ token }, 201)
    },
  }),
  route({
    method: 'delete',
    path: '/api/campaigns/:id/stand-in',
    summary: 'End the link of this seat’s stand-in now',
    admit: regentsPlayer,
    query: seatQuerySchema,
    answer,
    async handle({ c, services, caller }) {
      await dismissStandIns(services, caller)
      return c.json(await viewFor(services, caller))
    },
  }),
]
