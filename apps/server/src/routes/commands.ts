import {
  ackSchema,
  LIMITS,
  readEnvelope,
  seatQuerySchema,
  wireCommandSchema,
  type Ack,
  type Refused,
} from '@leyline/protocol'
import { isRefusal } from '@leyline/rules/kernel'
import { Rejection } from '../errors.ts'
import { seated, type Seated } from '../http/callers.ts'
import { inputSchemaOf } from '../http/openapi.ts'
import { JSON_TYPE, route, type Route } from '../http/route.ts'
import { secondsSince } from '../metrics/meter.ts'
import type { Services } from '../services.ts'

async function answerTo({ throttle }: Services, { campaign, seat }: Seated, text: string): Promise<Ack | Refused> {
  const envelope = readEnvelope(text)
  const objection = throttle.command(campaign, seat)
  if (objection) return { refused: envelope.id, ...objection }
  if (isRefusal(envelope)) return { refused: envelope.id, code: envelope.code, message: envelope.message }
  const result = await campaign.submit({ ...envelope, seat })
  if ('code' in result) return { refused: envelope.id, ...result }
  return { ack: envelope.id, ...(result.warnings.length > 0 && { warnings: [...result.warnings] }) }
}

/** The one way in for a command, over HTTP or a socket. */
export async function runCommand(services: Services, caller: Seated, text: string): Promise<Ack | Refused> {
  const start = performance.now()
  const answer = await answerTo(services, caller, text)
  services.meter?.command('ack' in answer ? 'accepted' : 'refused', secondsSince(start))
  return answer
}

export const commandRoute: Route = route({
  method: 'post',
  path: '/api/campaigns/:id/commands',
  summary: 'Run one command, and answer once it is on disk',
  admit: seated,
  query: seatQuerySchema,
  body: { mostBytes: LIMITS.commandBytes, types: [JSON_TYPE], schema: () => inputSchemaOf(wireCommandSchema) },
  answer: { status: 200, schema: ackSchema },
  async handle({ c, services, caller }) {
    const answer = await runCommand(services, caller, await c.req.text())
    if ('refused' in answer) throw new Rejection(answer.code, answer.message)
    return c.json(answer)
  },
})
