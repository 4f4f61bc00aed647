import { setTimeout } from 'node:timers/promises'
import { LiveCampaign } from '@leyline/client'
import { generateWorld } from '@leyline/scenario'
import { openStep } from '@leyline/turn'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'

const WORLD = generateWorld({ seed: 'long', provinces: 60 })
const [PLAYER, ...BOTS] = Object.keys(WORLD.regents)
const LAST_TURN = 9

/** Bots play until the referee's stream has several chapters. One line, which was said in the first turn, is like no other. */
async function longCampaign(server) {
  const regents = {
    ...WORLD.regents,
    ...Object.fromEntries(BOTS.map((id) => [id, { ...WORLD.regents[id], bot: 'builder' }])),
  }
  const { campaign, tokens } = server.found({ ...WORLD, regents })
  const api = server.api(tokens.referee).campaign(campaign)
  await server
    .api(tokens.regents[PLAYER])
    .campaign(campaign)
    .command({ type: 'say', to: 'all', text: 'A halcyon is nesting' })
  const live = new LiveCampaign(api)
  for (;;) {
    while (live.status !== 'live' || live.history.game.state.waiting.size > 1) await setTimeout(5)
    const step = openStep(live.history.game)
    if (step.turn === LAST_TURN && step.phase === 'round-2') break
    await live.send({ type: 'resolve', ...step })
  }
  live.close()
  const { chapters } = await api.outline()
  expect(chapters.length).toBeGreaterThan(2)
  return { api, tokens, chapters, length: live.history.length }
}

/** Gathers where each of a page's sockets and readings of the stream begins. */
function watchReadings(page) {
  const readings = []
  const note = (address) => {
    const { pathname, searchParams } = new URL(address)
    const route = /(live|events|checkpoint)$/.exec(pathname)?.[0]
    if (route) readings.push({ route, at: Number(searchParams.get('after') ?? searchParams.get('n')) })
  }
  page.on('request', (request) => note(request.url())).on('websocket', (socket) => note(socket.url()))
  return readings
}

const keptHistories = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('keyval-store').onsuccess = ({ target }) => {
          target.result.transaction('keyval').objectStore('keyval').getAllKeys().onsuccess = (found) =>
            resolve(found.target.result.filter((key) => key.startsWith('leyline/history/')).length)
        }
      }),
  )

async function tourAll(player) {
  for await (const tab of player.tour()) await expect(player.page.getByText('Fetching that part'), tab).toHaveCount(0)
}

test('a long campaign opens at its latest chapter, and fetches the others as they are looked at', async ({
  server,
  visit,
}) => {
  const { api, tokens, chapters, length } = await longCampaign(server)
  const referee = new Player(await visit(''))
  const { page } = referee
  const [panel, readings] = [page.getByRole('main'), watchReadings(page)]
  await page.goto('about:blank')
  await page.goto(server.link(tokens.referee))
  await referee.seesDate('Spring of year 3 · round 2')
  expect(readings.find(({ route }) => route === 'live').at).toBeGreaterThanOrEqual(chapters.at(-1).n)
  expect(readings.filter(({ at }) => at < chapters.at(-2).n)).toEqual([])

  await test.step('coming back fetches only what is new', async () => {
    await expect.poll(() => keptHistories(page)).toBe(2)
    await api.command({ type: 'say', to: 'all', text: 'News' })
    readings.length = 0
    await page.reload()
    await referee.seesDate('round 2')
    expect(readings.find(({ route }) => route === 'live').at).toBeGreaterThanOrEqual(length - 100)
    expect(readings).not.toContainEqual({ route: 'checkpoint', at: chapters.at(-1).n })
  })

  await test.step('letters, searches and links reach the first turn', async () => {
    await referee.open('Messages')
    await expect(panel).toContainText(/A halcyon is nesting|News/)
    await referee.open('History')
    await referee.field('Search the chronicle').fill('halcyon')
    await expect(panel.getByRole('status')).toHaveText('1 line found')
    await referee.field('Search the chronicle').fill('kingfisher')
    await expect(panel.getByRole('status')).toHaveText('0 lines found')
    await referee.field('Search the chronicle').fill('halcyon')
    await referee.moment('halcyon').click()
    await referee.seesDate('Spring of year 1')
    await page.reload()
    await expect(page.getByRole('group', { name: 'Timeline' })).toContainText('A halcyon is nesting')
  })

  await test.step('a chapter that cannot be fetched is said to be missing, and comes when it can', async () => {
    await page.route(/\/(events|checkpoint)\?/, (route) => route.abort())
    await referee.field('Moment').fill(`${chapters[1].n + 1}`)
    await expect(page.getByText('A part of the history could not be fetched')).toBeVisible()
    await referee.seesDate('Spring of year 1')
    await page.unrouteAll()
    await expect(referee.field('Moment')).toHaveAttribute('aria-valuetext', /^(?!Spring of year 1)/)
    await expect(page.getByText('could not be fetched')).toBeHidden()
    await referee.button('Now').click()
  })

  await test.step('comparisons, charts, gazettes, dice and rewinds read across chapters', async () => {
    await referee.button('Compare').click()
    await panel.getByRole('combobox', { name: 'From' }).selectOption({ label: 'Spring of year 1, round 1' })
    await expect(referee.section('Provinces')).toContainText('became')
    await referee.button('Charts').click()
    await expect(referee.section('Domain power').locator('polyline')).toHaveCount(8)
    await referee.open('Reports')
    await panel.getByRole('combobox').first().selectOption({ label: 'Spring of year 1' })
    await expect(panel).toContainText('A halcyon is nesting')
    await referee.button('Check the dice').click()
    await expect(panel.getByRole('status')).toContainText(/[\d,]{4,} rolls checked, and none was changed/)
    await referee.open('Referee')
    await referee.button('Campaign').click()
    await referee.field('Rewind to').selectOption({ label: 'Round 1 of turn 2' })
    await expect(referee.field('What will be undone')).toContainText('29 phases played')
  })

  await test.step('no screen fails, in the present or the past', async () => {
    await tourAll(referee)
    const player = new Player(await visit(tokens.regents[PLAYER]))
    await tourAll(player)
    await player.open('History')
    await player.field('Moment').fill('200')
    await tourAll(player)
  })

  await test.step('a seat that is forgotten takes its history out of the browser', async () => {
    const visitor = await visit(tokens.regents[PLAYER])
    await new Player(visitor).seesDate('round 2')
    await expect.poll(() => keptHistories(visitor)).toBeGreaterThan(0)
    await visitor.goto(server.origin)
    visitor.once('dialog', (dialog) => dialog.accept())
    await visitor.getByRole('button', { name: /^Forget/ }).click()
    await expect.poll(() => keptHistories(visitor)).toBe(0)
  })

  await test.step('a link that is revoked takes its history out of the browser', async () => {
    await api.renewLink('referee')
    await expect(page.getByText('This link no longer works')).toBeVisible()
    await expect.poll(() => keptHistories(page)).toBe(0)
  })
})
