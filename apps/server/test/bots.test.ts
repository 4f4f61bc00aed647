import { expect, test } from 'vitest'
import { orders, REGENTS, serve } from './harness.ts'

const botsFor = (regents, options = {}) => ({
  options,
  regents: Object.fromEntries(regents.map((regent) => [regent, { bot: 'builder' }])),
})
const waiting = (live) => [...live.history.game.state.waiting]

test('bots get ready in every phase, across a restart, so that one player sets the pace', async () => {
  const server = await serve()
  const coast = await server.found(botsFor(REGENTS.filter((regent) => regent !== 'rogr')))
  const rogr = await coast.live('rogr')
  for (const phase of ['round-1', 'round-2', 'round-3']) {
    await expect.poll(() => [rogr.history.game.state.now.phase, waiting(rogr)]).toEqual([phase, ['rogr']])
    expect(await rogr.send(orders([], { phase }))).toHaveProperty('ack')
    await server.restart()
  }
  expect(await coast.api('rogr').summary()).toMatchObject({ turn: 2, phase: 'maintenance' })
  expect(await coast.api('referee').describe()).toMatchObject({ fault: null })
})

test('a campaign of bots waits, and the first use of a link takes that seat', async () => {
  const coast = await (await serve()).found(botsFor(REGENTS))
  const spectator = await coast.live('spectator')
  await expect.poll(() => waiting(spectator)).toEqual([])
  const { state } = (await coast.live('rogr')).history.game
  expect([state.now.phase, [...state.waiting], state.regents.get('rogr').bot]).toEqual(['round-1', ['rogr'], null])
})

test('a seat handed back to a bot stays with it while its player watches', async () => {
  const coast = await (await serve()).found(botsFor(['rogr']))
  await coast.api('rogr').describe()
  await coast.api('referee').command({ type: 'seat', regent: 'rogr', bot: 'passive' })
  const rogr = await coast.live('rogr')
  await expect.poll(() => waiting(rogr)).not.toContain('rogr')
  expect(rogr.history.game.state.regents.get('rogr').bot).toBe('passive')
})

test('an invaded bot leagues with other bots, who each sign, and asks a person apart', async () => {
  const coast = await (
    await serve()
  ).found({
    start: { turn: 1, phase: 'round-2' },
    options: { war: 'full' },
    provinces: { Ilien: { ruler: 'rogr' }, Edlin: { ruler: 'maren' }, Abbatuor: { ruler: 'aelies' } },
    regents: {
      roesone: { wars: ['medoere'], units: [{ kind: 'knights', in: 'Braeme' }] },
      medoere: { bot: 'builder' },
      aelies: { bot: 'passive' },
      maren: { bot: 'passive' },
    },
  })
  const referee = await coast.live('referee')
  const treaties = () => referee.history.game.state.domains.get('medoere').treaties
  await expect.poll(treaties).toMatchObject([
    { to: 'aelies', others: ['maren'], alliance: true, status: 'signed' },
    { to: 'rogr', others: [], alliance: true, status: 'offered' },
  ])
})
