import { forkSchema, foundedSchema, foundingHeadersSchema, seatQuerySchema } from '@leyline/protocol'
import { dateName } from '@leyline/rules/kernel'
import { rejectIf, Rejection } from '../errors.ts'
import { foundingRequestIn } from '../founding/request.ts'
import { seated } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'
import { jsonBody } from './bodies.ts'

const body = jsonBody(forkSchema, 4096)

export const forkRoute: Route = route({
  method: 'post',
  path: '/api/campaigns/:id/fork',
  summary: 'For the referee: copy the campaign up to a phase into a new one, with new links and new dice',
  admit: seated,
  query: seatQuerySchema,
  headers: foundingHeadersSchema,
  body,
  answer: { status: 201, schema: foundedSchema },
  async handle({ c, services: { throttle, now }, caller: { campaign, seat, seesAll } }) {
    if (!seesAll)
      throw new Rejection('forbidden', 'Only a referee may fork a campaign, since a fork holds all its secrets.')
    rejectIf(throttle.copy(campaign, seat))
    const { name = campaign.game.state.name, ...when } = await body.read(c)
    const request = foundingRequestIn(c, `${campaign.record.id} ${seat}`, JSON.stringify({ name, ...when }))
    const founded = await campaign.writer.fork(when, name, now(), request)
    if (!founded) throw new Rejection('not-allowed', `The campaign has not played ${dateName(when, null)}.`)
    return c.json(founded, 201)
  },
})
