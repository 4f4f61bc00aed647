import {
  applicationFormSchema,
  applyingHeadersSchema,
  ownApplicationSchema,
  RECRUITING_LIMITS,
  tokenSchema,
  type OwnApplication,
} from '@leyline/protocol'
import { newSecret, secretFrom, type StoredApplication } from '@leyline/store'
import { isoTime } from '../backup/export.ts'
import { seatName } from '../campaign/seats.ts'
import { rejectIf, Rejection } from '../errors.ts'
import { anyone, type Admit } from '../http/callers.ts'
import { clientAddress } from '../http/client-address.ts'
import { parseOrReject, route, type Route } from '../http/route.ts'
import { jsonBody } from '../routes/bodies.ts'
import type { Services } from '../services.ts'
import { cardOf, gistOf } from '../showcase/cards.ts'
import { spectate } from '../showcase/spectating.ts'
import { countVisit, noSuchPage, visit, type Visit } from '../showcase/visit.ts'
import { statusOfRealm } from './roster.ts'
import { tellReferee } from './tell-referee.ts'

const DAY_MS = 86_400_000
const formBody = jsonBody(applicationFormSchema, 32_768)

/** The holder of an application's token. */
const applicant: Admit<StoredApplication> = async (c, services) => {
  countVisit(c, services)
  const token = /^Bearer +(\S+)$/i.exec(c.req.header('authorization') ?? '')?.[1]
  const application = token === undefined ? undefined : await services.store.applications.find(token)
  if (!application) throw new Rejection('unauthorised', 'There is no such application. It may have been withdrawn.')
  return application
}

/** It goes by what the page shows, so that a refusal tells nothing that the spectators' delay still hides. */
async function requireOpening({ store }: Services, { settings, spectacle }: Visit, seat: string | null): Promise<void> {
  const [gist, holders] = [gistOf(spectacle), await store.players.holders(spectacle.id)]
  if (!cardOf(gist, settings, holders).takesApplications)
    throw new Rejection('not-allowed', 'This campaign is not taking applications.')
  if (seat === null) return
  if (!gist.regents.includes(seat) || statusOfRealm(holders.get(seat), settings.withheld.includes(seat)) !== 'vacant')
    throw new Rejection('not-allowed', 'That realm is not vacant. Pick another, or ask for whichever falls vacant.')
}

export const applicantRoutes: Route[] = [
  route({
    method: 'post',
    path: '/api/campaigns/:id/applications',
    summary: 'Apply to a public campaign. The token follows the application, and opens the seat once it is accepted',
    admit: anyone,
    headers: applyingHeadersSchema,
    body: formBody,
    answer: { status: 201, schema: tokenSchema },
    async handle({ c, services }) {
      const { store, throttle, now } = services
      const visited = await visit(c, services)
      const { campaign, settings, spectacle } = visited
      if (settings.visibility === 'private') throw noSuchPage()
      const key = parseOrReject(applyingHeadersSchema, c.req.header(), 'headers')['idempotency-key'] ?? newSecret()
      const form = await formBody.read(c)
      const token = secretFrom(await store.campaigns.secretOf(spectacle.id), 'application', key, JSON.stringify(form))
      if (await store.applications.find(token)) return c.json({ token }, 201)

      await requireOpening(services, visited, form.seat)
      rejectIf(throttle.stranger('applications', RECRUITING_LIMITS.applicationRate, clientAddress(c, services)))
      const realm = form.seat === null ? 'any realm' : seatName(spectacle.state, form.seat)
      const outcome = await store.applications.add(
        token,
        { ...form, campaign: spectacle.id, sentAt: isoTime(now()) },
        {
          mostOpen: RECRUITING_LIMITS.openApplications,
          keptFrom: isoTime(now() - RECRUITING_LIMITS.keptDays * DAY_MS),
        },
        // The channel may be a shared chat, so the applicant's words stay at the desk.
        tellReferee(services, campaign, `An application for ${realm}`, ['It waits at your desk, under Recruiting.']),
      )
      if (outcome === 'full')
        throw new Rejection('too-many', 'This campaign has as many applications as it can hold. Try again later.')
      return c.json({ token }, 201)
    },
  }),
  route({
    method: 'get',
    path: '/api/application',
    summary: 'For an applicant, by the application’s token: how it stands',
    admit: applicant,
    answer: { status: 200, schema: ownApplicationSchema },
    async handle({ c, services: { store, campaigns }, caller }) {
      const { campaign, id, seat } = caller
      const { state } = await spectate(await campaigns.get(campaign))
      const waiting = (await store.applications.list(campaign)).filter(({ status }) => status === 'waiting')
      return c.json({
        ...caller,
        campaignName: state.name,
        seatName: seat === null ? null : (state.regents.get(seat)?.name ?? seat),
        place: waiting.findIndex((other) => other.id === id) + 1 || null,
      } satisfies OwnApplication)
    },
  }),
  route({
    method: 'delete',
    path: '/api/application',
    summary: 'For an applicant: withdraw the application, and erase it',
    admit: applicant,
    answer: { status: 204 },
    async handle({ c, services, caller: { campaign, id } }) {
      await services.store.applications.remove(campaign, id)
      return c.body(null, 204)
    },
  }),
]
