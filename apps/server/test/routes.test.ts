import { EVENT_TYPES } from '@leyline/events'
import { LIMITS } from '@leyline/protocol'
import { builtInKinds } from '@leyline/rules/orders'
import { expect, test } from 'vitest'
import { serve } from './harness.ts'

test('OpenAPI describes the routes, and each of its references leads somewhere', async () => {
  const { origin } = await serve()
  const text = await (await fetch(`${origin}/api/openapi.json`)).text()
  const description = JSON.parse(text)
  const { get } = description.paths['/api/campaigns/{id}/events']
  expect(get.parameters.map(({ name }) => name)).toEqual(['id', 'seat', 'as', 'after', 'limit'])
  expect(JSON.stringify(description.paths['/api/campaigns/{id}/commands'].post.requestBody)).toContain('"resolve"')
  for (const [, pointer] of text.matchAll(/"\$ref":"([^"]*)"/g))
    expect(description).toHaveProperty(pointer.split('/').slice(1))
  expect((await fetch(`${origin}/healthz`)).status).toBe(200)
})

test('OpenAPI gives the fields of every kind of order', async () => {
  const { paths, components } = await (await fetch(`${(await serve()).origin}/api/openapi.json`)).json()
  expect(JSON.stringify(paths['/api/campaigns/{id}/commands'])).toContain('#/components/schemas/Order')
  const kinds = components.schemas.Order.anyOf
  expect(kinds.map(({ title }) => title)).toEqual(builtInKinds().map(({ title }) => title))
  expect(kinds.find(({ title }) => title === 'Transport')).toMatchObject({
    required: ['do', 'spell', 'in', 'to'],
    properties: { do: { const: 'cast' }, spell: { const: 'transport' }, else: { $ref: '#/components/schemas/Order' } },
  })
})

test('OpenAPI gives the fields of every type of event, in pages and in frames', async () => {
  const { paths, components } = await (await fetch(`${(await serve()).origin}/api/openapi.json`)).json()
  for (const route of ['events', 'live'])
    expect(JSON.stringify(paths[`/api/campaigns/{id}/${route}`])).toContain('#/components/schemas/Event')
  const { Event, Holding, ...schemas } = components.schemas
  expect(Event.oneOf.map(({ $ref }) => $ref.split('/').at(-1))).toEqual(EVENT_TYPES)
  expect(EVENT_TYPES.filter((type) => !schemas[type].description)).toEqual([])
  expect(schemas['holding-changed']).toMatchObject({
    required: ['type', 'in', 'holding', 'reason'],
    properties: { type: { const: 'holding-changed' }, holding: { $ref: '#/components/schemas/Holding' } },
  })
  expect(Holding.properties.level).toEqual({ type: 'number' })
  expect(Holding).not.toHaveProperty('additionalProperties')
})

test('OpenAPI gives the fields of the summary', async () => {
  const server = await serve()
  const { paths, components } = await (await fetch(`${server.origin}/api/openapi.json`)).json()
  expect(JSON.stringify(paths['/api/campaigns/{id}/summary'])).toContain('#/components/schemas/Summary')
  const summary = await (await (await server.found()).get('rogr', '/summary')).json()
  const { properties } = components.schemas.Summary
  expect(Object.keys(properties).sort()).toEqual(Object.keys(summary).sort())
  expect(Object.keys(properties.regents.additionalProperties.properties).sort()).toEqual(
    Object.keys(summary.regents.rogr).sort(),
  )
})

test('every answer carries the security headers, and none from the API is cached', async () => {
  const server = await serve()
  const coast = await server.found()
  for (const { headers } of [
    await coast.get('rogr', '/events'),
    await fetch(coast.url()),
    await fetch(`${server.origin}/api/nothing`),
  ]) {
    expect(headers.get('content-security-policy')).toContain(`default-src 'self'`)
    expect([headers.get('x-content-type-options'), headers.get('cache-control')]).toEqual(['nosniff', 'no-store'])
  }
})

test('the referee lays a picture under the map, for every seat', async () => {
  const coast = await (await serve()).found()
  const [referee, size] = [coast.api('referee'), { width: 800, height: 600 }]
  const picture = new Blob([Uint8Array.of(137, 80, 78, 71, 0, 255)], { type: 'image/png' })
  await expect(coast.api('rogr').setMap(picture, size)).rejects.toMatchObject({ status: 403 })
  await expect(referee.setMap(new Blob(['<svg/>'], { type: 'image/svg+xml' }), size)).rejects.toMatchObject({
    status: 415,
  })
  await expect(referee.setMap(picture, { width: -1, height: 1 })).rejects.toMatchObject({ status: 400 })
  await expect(
    referee.setMap(new Blob([new Uint8Array(LIMITS.mapImageBytes + 1)], picture), size),
  ).rejects.toMatchObject({ status: 413 })

  const map = await referee.setMap(picture, size)
  expect((await coast.api('spectator').describe()).map).toEqual(map)
  const served = await (await coast.get('spectator', '/map')).blob()
  expect([served.type, [...new Uint8Array(await served.arrayBuffer())]]).toEqual([
    'image/png',
    [137, 80, 78, 71, 0, 255],
  ])
  await referee.removeMap()
  expect((await coast.get('spectator', '/map')).status).toBe(404)
})
