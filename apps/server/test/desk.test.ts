import { ServerApi } from '@leyline/client'
import { describe, expect, test } from 'vitest'
import { campaignOn, FORGE, orders, RESOLVE, ROUND_1, say, serve } from './harness.ts'

test('an assistant rules and sees as the referee does, manages no links, and goes with their own', async () => {
  const server = await serve()
  const campaign = await server.found()
  const referee = campaign.api('referee')
  const { seat, token } = await referee.addAssistant('Wren')
  const assistant = new ServerApi({ origin: server.origin, token }).campaign(campaign.id)

  await assistant.command({ type: 'ruling', ruling: { do: 'adjust-treasury', regent: 'rogr', gb: 1 } })
  expect(await assistant.summary()).toEqual(await referee.summary())
  expect((await assistant.summary()).regents.rogr.gb).toBe(21)
  await expect(assistant.renewLink('referee')).rejects.toMatchObject({ status: 403 })
  await expect(campaign.api('rogr').addAssistant('Spy')).rejects.toMatchObject({ status: 403 })

  expect(await referee.seats()).toContainEqual({ seat, name: 'Wren, assistant referee', link: 'used' })
  await referee.revokeLink(seat)
  await expect(assistant.summary()).rejects.toMatchObject({ status: 401 })
})

test('no regent can take an assistant’s id', async () => {
  const server = await serve()
  await expect(server.found({ regents: { 'referee:Wren': {} } })).rejects.toThrow(/referee:/)
})

describe('a fork', () => {
  test('has each seat’s history up to its phase, new links, and a life of its own', async () => {
    const server = await serve()
    const campaign = await server.found()
    await campaign.api('rogr').command(orders([{ ...FORGE, rp: 5 }]))
    const before = await campaign.stream('rogr')
    await campaign.api('referee').command(RESOLVE)
    await campaign.api('rogr').command(say('After the fork'))

    const copy = campaignOn(server, await campaign.api('referee').fork({ ...ROUND_1, name: 'What if' }))
    const history = await copy.stream('rogr')
    expect(history.slice(0, before.length)).toEqual(before)
    expect(JSON.stringify(history)).not.toContain('After the fork')
    expect(JSON.stringify(await copy.stream('aelies'))).not.toContain(FORGE.name)
    expect((await fetch(copy.url('/summary'), { headers: campaign.bearer('rogr') })).status).toBe(403)

    await copy.api('rogr').command(orders([]))
    await copy.api('referee').command(RESOLVE)
    expect(await copy.api('rogr').summary()).toMatchObject({
      name: 'What if',
      phase: 'round-2',
      regents: { rogr: { rp: 20 } },
    })
    expect((await campaign.api('rogr').summary()).regents.rogr.rp).toBe(14)
  })

  test('is refused to players, to a host who is no referee, and for a phase not yet played', async () => {
    const server = await serve()
    const [campaign, hosted] = [await server.found(), await server.found({ options: { referee: 'none' } })]
    await expect(campaign.api('rogr').fork(ROUND_1)).rejects.toMatchObject({ status: 403 })
    await expect(hosted.api('referee').fork(ROUND_1)).rejects.toMatchObject({ status: 403 })
    await expect(campaign.api('referee').fork({ turn: 2, phase: 'round-1' })).rejects.toMatchObject({ status: 422 })
    expect(await server.store.campaigns.list()).toHaveLength(2)
  })
})

test('the archive opens only when the host says so, and renumbers no stream', async () => {
  const server = await serve()
  const campaign = await server.found()
  await campaign.api('rogr').command(orders([FORGE]))
  await campaign.api('referee').command({ type: 'end' })
  const own = await campaign.stream('aelies')
  expect((await campaign.get('aelies', '/events?as=archive')).status).toBe(403)

  await campaign.api('referee').command({ type: 'end', archive: true })
  expect(await campaign.stream('aelies', { as: 'archive' })).toEqual(await campaign.stream('referee'))
  expect((await campaign.api('aelies', { as: 'archive' }).summary()).regents.rogr.rp).toBe(20)
  expect((await campaign.stream('aelies')).slice(0, -1)).toEqual(own)
})
