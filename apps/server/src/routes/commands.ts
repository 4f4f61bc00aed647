import {
  ackSchema,
  LIMITS,
  readEnvelope,
  seatQuerySchema,
  wireCommandSchema,
  type Ack,
  type Envelope,
  type Refused,
} from '@leyline/protocol'
import { isRefusal } from '@leyline/rules/kernel'
import { REPEATED, type CommandResult } from '../campaign/batch.ts'
import { Rejection, UNAVAILABLE } from '../errors.ts'
import { seated, type Seated } from '../http/callers.ts'
import { inputSchemaOf } from '../http/openapi.ts'
import { JSON_TYPE, route, type Route } from '../http/route.ts'
import { secondsSince } from '../metrics/meter.ts'
import type { Services } from '../services.ts'

/** A command is paid for before it waits in line, so that many at once cannot overdraw the seat's budget. */
async function withinBudget(
  { throttle, store }: Services,
  { campaign, seat }: Seated,
  { id, epoch, command }: Envelope,
  bytes: number,
): Promise<CommandResult> {
  const objection = throttle.spend(campaign, seat, bytes)
  if (objection) {
    const stored = await store.log.accepted(campaign.record.id, [{ seat, id }]).catch(() => undefined)
    if (!stored) return UNAVAILABLE
    return stored.length > 0 ? REPEATED : objection
  }
  const result = await campaign.submit({ seat, command, id, epoch })
  if ('code' in result || result === REPEATED) throttle.refund(campaign, seat, bytes)
  return result
}

async function answerTo(services: Services, caller: Seated, text: string): Promise<Ack | Refused> {
  const envelope = readEnvelope(text)
  const objection = services.throttle.command(caller.campaign, caller.seat)
  if (objection) return { refused: envelope.id, ...objection }
  if (isRefusal(envelope)) return { refused: envelope.id, code: envelope.code, message: envelope.message }
  const result = await withinBudget(services, caller, envelope, Buffer.byteLength(text))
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
