import { formatQuerySchema, LIMITS, scatterQuerySchema, type WorldFormat } from '@leyline/protocol'
import { importChoicesSchema, importResultSchema, worldPlanSchema } from '@leyline/scenario'
import type { Context } from 'hono'
import { z } from 'zod'
import { rejectIf, Rejection } from '../errors.ts'
import { MEDIA } from '../founding/payload.ts'
import { host, seated } from '../http/callers.ts'
import { inputSchemaOf } from '../http/openapi.ts'
import { JSON_TYPE, route, type Route } from '../http/route.ts'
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

/** The tokens of the seats that are waiting for a file. Each may keep only one scenario in the server's memory. */
const waiting = new Set<string>()

async function write(c: Context, { jobs }: Services, format: WorldFormat): Promise<Response> {
  return deliver(c, await jobs.run('write', await uploadIn(c), format))
}

/** None of these reads or stores anything of a campaign's. */
export const worldRoutes: Route[] = [
  route({
    method: 'post',
    path: '/api/worlds/import',
    summary: 'For the host: make a scenario of tables and a map. A refusal also has `problems` and `unknownColumns`',
    admit: host,
    body: { mostBytes: LIMITS.importBytes, types: ['multipart/form-data'], schema: () => inputSchemaOf(formSchema) },
    answer: { status: 200, schema: importResultSchema },
    handle: async ({ c, services }) => deliver(c, await services.jobs.run('import', await uploadIn(c))),
  }),
  route({
    method: 'post',
    path: '/api/worlds/generate',
    summary: 'For the host: the scenario of a new world, ready to play',
    admit: host,
    body: planBody,
    answer: { status: 200, types: [JSON_TYPE] },
    handle: async ({ c, services }) => deliver(c, await services.jobs.run('generate', await planBody.read(c))),
  }),
  route({
    method: 'post',
    path: '/api/worlds/scatter',
    summary: 'For the host: a scenario, with rulers, holdings and wizards scattered over it',
    admit: host,
    query: scatterQuerySchema,
    body: SCENARIO_BODY,
    answer: { status: 200, types: [JSON_TYPE] },
    handle: async ({ c, services, query }) =>
      deliver(c, await services.jobs.run('scatter', await uploadIn(c), query.seed)),
  }),
  route({
    ...writing,
    path: '/api/worlds/write',
    summary: 'For the host: a scenario as YAML, CSV tables or a workbook',
    admit: host,
    handle: ({ c, services, query }) => write(c, services, query.format),
  }),
  route({
    ...writing,
    path: '/api/campaigns/:id/write',
    summary: 'For a seat: a scenario as YAML, CSV tables or a workbook',
    admit: seated,
    async handle({ c, services, caller: { campaign, seat, token }, query }) {
      if (waiting.has(token))
        throw new Rejection('too-many', 'This seat is waiting for another file. Try again in a moment.')
      rejectIf(services.throttle.copy(campaign, seat))
      waiting.add(token)
      return write(c, services, query.format).finally(() => waiting.delete(token))
    },
  }),
]
