import { formatQuerySchema, LIMITS, scatterQuerySchema } from '@leyline/protocol'
import { importChoicesSchema, importResultSchema, worldPlanSchema } from '@leyline/scenario'
import { z } from 'zod'
import { founder } from '../accounts/callers.ts'
import { rejectIf, Rejection } from '../errors.ts'
import { MEDIA } from '../founding/payload.ts'
import { seated, type Seated } from '../http/callers.ts'
import { inputSchemaOf } from '../http/openapi.ts'
import { JSON_TYPE, limitBody, route, type Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { deliver, jsonBody, SCENARIO_BODY, uploadIn } from './bodies.ts'

const formSchema = z.object({
  file: z.array(z.file()),
  choices: importChoicesSchema.optional(),
  onto: z.string().optional().describe('A scenario, as JSON, to lay the files over'),
})
const planBody = jsonBody(worldPlanSchema, 4096)
const writing = {
  method: 'post',
  query: formatQuerySchema,
  body: SCENARIO_BODY,
  answer: { status: 200, types: Object.values(MEDIA) },
} as const
const importing = {
  method: 'post',
  body: { mostBytes: LIMITS.importBytes, types: ['multipart/form-data'], schema: () => inputSchemaOf(formSchema) },
  answer: { status: 200, schema: importResultSchema },
} as const

/** The tokens of the seats that are waiting for a file. Each may keep only one scenario in the server's memory. */
const waiting = new Set<string>()

/** A seat writes out its own campaign's world, so it has no use for a scenario that is far larger. */
function mostBytesFor({ campaign }: Seated): number {
  const { least, perProvince } = LIMITS.seatScenarioBytes
  return least + perProvince * campaign.game.state.provinces.size
}

async function oneAtATime(
  services: Services,
  { campaign, seat, token }: Seated,
  job: () => Promise<Response>,
): Promise<Response> {
  if (waiting.has(token))
    throw new Rejection('too-many', 'This seat is waiting for another file. Try again in a moment.')
  rejectIf(services.throttle.copy(campaign, seat))
  waiting.add(token)
  return job().finally(() => waiting.delete(token))
}

/** None of these reads or stores anything of a campaign's. */
export const worldRoutes: Route[] = [
  route({
    ...importing,
    path: '/api/worlds/import',
    summary:
      'For the host or a founder: make a scenario of tables and a map. A refusal also has `problems` and `unknownColumns`',
    admit: founder,
    handle: async ({ c, services }) => deliver(c, await services.jobs.run('import', await uploadIn(c))),
  }),
  route({
    method: 'post',
    path: '/api/worlds/generate',
    summary: 'For the host or a founder: the scenario of a new world, ready to play',
    admit: founder,
    body: planBody,
    answer: { status: 200, types: [JSON_TYPE] },
    handle: async ({ c, services }) => deliver(c, await services.jobs.run('generate', await planBody.read(c))),
  }),
  route({
    method: 'post',
    path: '/api/worlds/scatter',
    summary: 'For the host or a founder: a scenario, with rulers, holdings and wizards scattered over it',
    admit: founder,
    query: scatterQuerySchema,
    body: SCENARIO_BODY,
    answer: { status: 200, types: [JSON_TYPE] },
    handle: async ({ c, services, query }) =>
      deliver(c, await services.jobs.run('scatter', await uploadIn(c), query.seed)),
  }),
  route({
    ...writing,
    path: '/api/worlds/write',
    summary: 'For the host or a founder: a scenario as YAML, CSV tables or a workbook',
    admit: founder,
    handle: async ({ c, services, query }) =>
      deliver(c, await services.jobs.run('write', await uploadIn(c), query.format)),
  }),
  route({
    ...writing,
    path: '/api/campaigns/:id/write',
    summary: 'For a seat: a scenario as YAML, CSV tables or a workbook',
    admit: seated,
    handle: ({ c, services, caller, query }) =>
      oneAtATime(services, caller, async () => {
        await limitBody(c, mostBytesFor(caller))
        return deliver(
          c,
          await services.jobs.runFor(caller.campaign.record.id, 'write', await uploadIn(c), query.format),
        )
      }),
  }),
  route({
    ...importing,
    path: '/api/campaigns/:id/import',
    summary: 'For the referee and assistants: as /api/worlds/import, to draw up an amendment',
    admit: seated,
    handle({ c, services, caller }) {
      if (!caller.seesAll) throw new Rejection('forbidden', 'Only the referee may do this.')
      return oneAtATime(services, caller, async () =>
        deliver(c, await services.jobs.runFor(caller.campaign.record.id, 'import', await uploadIn(c))),
      )
    },
  }),
]
