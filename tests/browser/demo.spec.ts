import { expect, test } from './fixture.ts'
import { finishPhase, Player } from './player.ts'

test.use({ demo: true })

function firstRegent({ tokens }): string {
  const { host, referee, spectator, ...regents } = tokens
  return Object.values<string>(regents)[0]!
}

test('a newcomer plays a season of the demo alone against bots', async ({ server, visit }) => {
  const player = new Player(await visit(firstRegent(server)))
  await player.seesDate('maintenance')
  await finishPhase([player], 'round 1')
  await player.begin('Ply a trade')
  await player.save()
  for (const next of ['round 2', 'round 3', 'maintenance']) await finishPhase([player], next)

  await player.open('Domain')
  await expect(player.section('Ledger')).toContainText('Ply a trade')
  await expect(player.page.getByText('do not match')).toHaveCount(0)
  await player.open('History')
  await player.field('Season').selectOption('Spring of year 1')
  await player.seesDate('Spring of year 1')
  await expect(player.section('Spring of year 1, round 1').getByRole('link').first()).toBeVisible()
})

test('every tab and every kind of order fits a phone', async ({ server, visit }) => {
  const player = new Player(await visit(firstRegent(server), { viewport: { width: 360, height: 740 } }))
  const expectToFit = async (what: string) => {
    await expect(player.page.getByText('Loading…')).toHaveCount(0)
    const overflow = await player.page
      .locator('html, .panel')
      .evaluateAll((boxes) => Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)))
    expect(overflow, what).toBe(0)
    await expect(player.page.getByText('could not be drawn'), what).toHaveCount(0)
  }
  await finishPhase([player], 'round 1')

  for await (const title of player.tour()) await expectToFit(title)
  await player.open('Orders')
  await player.button('Add an order').click()
  const kinds = player.section('Orders').locator('[role=group] button, details button')
  const count = await kinds.count()
  expect(count).toBeGreaterThan(40)
  for (let index = 0; index < count; index++) {
    await player.page.getByText('Not open to you now').click()
    const title = await kinds.nth(index).innerText()
    await kinds.nth(index).click()
    await expectToFit(title)
    await player.button('‹ Other orders').click()
  }
})
