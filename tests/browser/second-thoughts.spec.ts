import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

const WORLD = { ...VALE, start: FIRST_ROUND }
const FAIR = { do: 'custom', text: 'Hold a fair', rp: 3, gb: 2 }
const FORGING = { do: 'forge-ley-line', name: 'Silverthread', path: ['Highmoor', 'Thornwick'] }

/** Presses a button that asks first, and gives the question. */
async function answer(player, name, isYes = true) {
  const asked = player.page.waitForEvent('dialog').then(async (dialog) => {
    await (isYes ? dialog.accept() : dialog.dismiss())
    return dialog.message()
  })
  await player.button(name).click()
  return asked
}

function founded(server, world) {
  const { campaign, tokens } = server.found(world)
  const send = (seat, command) =>
    server
      .api(tokens.regents[seat] ?? tokens[seat])
      .campaign(campaign)
      .command(command)
  return { tokens, send }
}

test('nothing typed during a review is lost by publishing it', async ({ server, visit }) => {
  const { tokens, send } = founded(server, { ...WORLD, options: { review: true } })
  await send('brenna', { type: 'orders', ...FIRST_ROUND, orders: [FAIR] })
  await send('ysolde', { type: 'orders', ...FIRST_ROUND, orders: [FORGING] })
  const referee = new Player(await visit(tokens.referee))
  const narrative = referee.field('Tell it in your own words')
  const item = referee.section('Rulings').getByLabel(/^Item/)
  await expect(referee.section('Round 1')).toContainText('“Hold a fair”, paying 3 RP and 2 GB')
  await answer(referee, 'Close now')
  await expect(referee.section('Matters waiting')).toContainText('Paid with it: 3 RP and 2 GB')
  await referee.field('Result of Ysolde the Grey’s order 1').selectOption('Fails')
  await expect(referee.section('Review of round 1')).toContainText('The referee rules that Ysolde the Grey fails')

  await referee.field('Your answer').fill('It rains')
  await narrative.fill('A comet is seen.')
  await referee.field('Kind of ruling').selectOption('Give an item')
  await item.fill('Old boot')
  await expect(referee.section('Rulings')).toContainText('only a keepsake')
  await item.fill('Potion of ley line finding')
  await expect(referee.section('Rulings')).toContainText('can search for ley lines')
  await referee.field('Make it now, ahead of the outcome').check()
  expect(await answer(referee, 'Give or take…', false)).toContain('replaces the ruling')
  await referee.button('Seats').click()
  await referee.field('Assistant’s name').fill('Ann')
  await referee.button('Clock').click()
  await referee.page.getByRole('combobox', { name: 'Deadlines', exact: true }).selectOption('After a length of time')
  await referee.page.reload()
  await referee.button('Seats').click()
  await expect(referee.field('Assistant’s name')).toHaveValue('Ann')
  await referee.button('Clock').click()
  await expect(referee.button('Leave it as it was')).toBeVisible()
  await referee.button('Turn').click()
  await expect(referee.field('Make it now, ahead of the outcome')).toBeChecked()

  expect(await answer(referee, 'Publish')).toMatch(/narrative.*told to everyone[^]*ruling[^]*answer/)
  await referee.seesDate('round 2')
  await expect(narrative).toHaveCount(0)
  await expect(item).toHaveValue('Potion of ley line finding')
  await expect(referee.field('Your answer')).toHaveValue('It rains')

  await test.step('words that a colleague’s publishing overtakes can still be sent', async () => {
    await answer(referee, 'Close now')
    await narrative.fill('The comet fades.')
    await send('referee', { type: 'publish', turn: 1, phase: 'round-2' })
    await referee.button('Send it now').click()
    await expect(narrative).toHaveCount(0)
  })

  const wizard = new Player(await visit(tokens.regents.ysolde))
  await wizard.open('Domain')
  await expect(wizard.page.getByText('The referee ruled that it fails.')).toBeVisible()
  await wizard.open('History')
  for (const words of ['A comet is seen.', 'The comet fades.']) await expect(wizard.sentence(words)).toHaveCount(1)
})

test('a rewind shows first what it will undo, and what it will keep', async ({ server, visit }) => {
  const { tokens, send } = founded(server, WORLD)
  const rule = (ruling) => send('referee', { type: 'ruling', ruling })
  await rule({ do: 'adjust-treasury', regent: 'brenna', gb: 7 })
  await send('brenna', { type: 'offer', to: 'ysolde', title: 'The Millbrook Pact', text: 'Friends' })
  await send('ysolde', { type: 'treaty', act: 'sign', from: 'brenna', to: 'ysolde', number: 1 })
  await send('ysolde', { type: 'orders', ...FIRST_ROUND, orders: [FORGING] })
  await send('referee', { type: 'resolve', ...FIRST_ROUND })
  await rule({ do: 'set-figure', figure: 'ley.upkeep', value: 3 })
  await rule({ do: 'give-item', regent: 'corvin', item: 'Old boot' })

  const referee = new Player(await visit(tokens.referee))
  const [undone, kept] = [referee.field('What will be undone'), referee.field('Made while that phase was open')]
  await referee.button('Campaign').click()
  await referee.field('Rewind to').selectOption('Round 1 of turn 1')
  await referee.field('Why, for everyone to read').fill('A misread rule')
  await referee.page.reload()
  await referee.button('Campaign').click()
  await expect(referee.field('Why, for everyone to read')).toHaveValue('A misread rule')
  await expect(undone.locator('summary')).toHaveText([
    '1 phase played',
    '1 change by ruling',
    '1 change to the house rules',
    '1 step in offers and treaties',
    /of news/,
  ])
  await undone.getByText('1 change to the house rules').click()
  await expect(undone.getByText('ley upkeep goes from 1 to 3')).toBeVisible()
  await expect(kept.locator('summary')).toHaveText(['1 change by ruling', '2 steps in offers and treaties'])
  expect(await answer(referee, 'Rewind')).toContain('1 phase played, 1 change by ruling')

  const countess = new Player(await visit(tokens.regents.brenna))
  await countess.seesDate('round 1')
  await expect(countess.page.locator('[data-purse]')).toContainText('37 GB')

  await referee.field('Rewind to').selectOption('Round 1 of turn 1')
  await referee.field('Undo these too').check()
  await expect(undone).toContainText('1 change by ruling')
  await answer(referee, 'Rewind')
  await expect(countess.page.locator('[data-purse]')).toContainText('30 GB')
})

test('a fork whose reply is lost is made once, and its links stay until they are put away', async ({
  server,
  visit,
}) => {
  const { tokens } = server.found(WORLD)
  const referee = new Player(await visit(tokens.referee))
  const link = referee.field('Link for Countess Brenna')
  const made = new Set()
  await referee.page.route(/\/fork/, async (route) => {
    const [isFirst, response] = [made.size === 0, await route.fetch()]
    made.add((await response.json()).campaign)
    await (isFirst ? route.abort() : route.fulfill({ response }))
  })
  await referee.button('Campaign').click()
  await referee.field('Fork from').selectOption('Round 1 of turn 1')
  await referee.field('Name of the new campaign').fill('The other Vale')
  await referee.button('Fork').click()
  await expect(referee.section('Fork').getByRole('alert')).toBeVisible()
  await referee.page.reload()
  await referee.button('Campaign').click()
  await referee.button('Fork').click()
  const address = await link.inputValue()
  expect(made.size).toBe(1)

  await referee.button('Turn').click()
  await referee.page.reload()
  await referee.button('Campaign').click()
  await expect(link).toHaveValue(address)
  expect(await referee.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(address.slice(-20))
  await answer(referee, 'Put the links away')
  await expect(referee.field('Fork from')).toHaveValue('')

  const twin = new Player(await visit(tokens.spectator))
  await twin.page.goto(address)
  await expect(twin.page.getByRole('heading', { level: 1 })).toHaveText('The other Vale')
})
