import { LIMITS, MAP_IMAGE_TYPES, mapImageSchema, mapSizeQuerySchema, seatQuerySchema } from '@leyline/protocol'
import { Rejection } from '../errors.ts'
import { refereeOrHost, seated } from '../http/callers.ts'
import { mediaTypeOf, route, type Route } from '../http/route.ts'

const path = '/api/campaigns/:id/map'

export const mapRoutes: Route[] = [
  route({
    method: 'get',
    path,
    summary: 'The picture under the map',
    admit: seated,
    query: seatQuerySchema,
    answer: { status: 200, types: MAP_IMAGE_TYPES },
    async handle({ c, services, caller: { campaign } }) {
      const file = await services.store.mapImages.file(campaign.record.id)
      if (!file) throw new Rejection('not-found', 'This campaign has no map image.')
      const caching = c.req.query('version') ? 'private, max-age=31536000, immutable' : 'no-store'
      return c.body(new Uint8Array(file.bytes), 200, { 'content-type': file.type, 'cache-control': caching })
    },
  }),
  route({
    method: 'put',
    path,
    summary: 'For the referee or the host: lay a picture under the map, for every seat to see',
    admit: refereeOrHost,
    query: mapSizeQuerySchema,
    body: { mostBytes: LIMITS.mapImageBytes, types: MAP_IMAGE_TYPES },
    answer: { status: 200, schema: mapImageSchema },
    async handle({ c, services, caller: { record }, query: { width, height } }) {
      const type = MAP_IMAGE_TYPES.find((known) => known === mediaTypeOf(c))
      if (!type) throw new Rejection('unsupported-type', `A map image’s type is one of: ${MAP_IMAGE_TYPES.join(', ')}.`)
      const bytes = Buffer.from(await c.req.arrayBuffer())
      if (bytes.length === 0) throw new Rejection('malformed', 'The map image is empty.')
      return c.json(await services.store.mapImages.save(record.id, { type, bytes }, width, height))
    },
  }),
  route({
    method: 'delete',
    path,
    summary: 'For the referee or the host: take the picture away',
    admit: refereeOrHost,
    query: seatQuerySchema,
    answer: { status: 204 },
    async handle({ c, services, caller: { record } }) {
      await services.store.mapImages.remove(record.id)
      return c.body(null, 204)
    },
  }),
]
