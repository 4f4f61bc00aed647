import { mergeDeep } from '@leyline/rules/kernel'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

const PHONE = { viewport: { width: 360, height: 740 } }
const LINE = { do: 'forge-ley-line', name: 'main', path: ['Highmoor', 'Thornwick', 'Greyfen'] }

/** Founds the vale, and seats one regent in a browser. */
async function seated({ server, visit }, regent, changes = {}, options = {}) {
  const { campaign, tokens } = server.found(mergeDeep({ ...VALE, start: FIRST_ROUND }, changes))
  const as = (seat) => server.api(tokens.regents[seat] ?? tokens.referee).campaign(campaign)
  const player = new Player(await visit(tokens.regents[regent], options))
  const give = (phase, ...orders) => as(regent).command({ type: 'orders', turn: 1, phase, orders })
  const phases = player.field('Orders for')
  return { player, page: player.page, as, give, phases, turnTo: (index) => phases.selectOption({ index }) }
}

test('an order stays with its phase through a reload, and moves whole when the phase is changed', async ({
  server,
  visit,
}) => {
  const { player, page, as, phases, turnTo } = await seated({ server, visit }, 'brenna')
  await player.button('Skip the guide').click()
  await turnTo(1)
  await player.begin('Ply a trade')
  await page.reload()
  await player.save()
  await expect(phases.getByRole('option')).toContainText([/^Round 1 \(now\)$/, /^Round 2 · 1 order$/])

  await player.button('Edit').click()
  await turnTo(2)
  await expect(page.getByText('Saving moves this order from round 2 of turn 1 to round 3')).toBeVisible()
  await player.save()
  await expect(phases.getByRole('option')).toContainText([/^Round 2$/, /^Round 3 · 1 order$/])

  await as('referee').command({ type: 'ruling', ruling: { do: 'set-event', regent: 'brenna', event: 'brigands' } })
  await turnTo(4)
  await player.button('Answer it').click()
  await expect(phases.locator(':checked')).toHaveText('Round 1 (now)')
  await as('referee').command({ type: 'resolve', ...FIRST_ROUND })
  await expect(page.getByText('Round 1 of turn 1 closed while you were writing')).toBeVisible()
})

test('targets and prices follow earlier orders, and one that has become impossible blocks nothing', async ({
  server,
  visit,
}) => {
  const army = { regents: { corvin: { units: [{ kind: 'infantry', in: 'Greyfen' }] } } }
  const { player, page, as, give } = await seated({ server, visit }, 'corvin', army)
  await player.button('Skip the guide').click()
  await give('round-1', { do: 'declare-war', on: 'brenna' })
  await expect(player.field('Your orders')).toContainText('Declare war')
  const form = await player.begin('Move troops')
  await player.field('To').selectOption('Redford')
  await expect(form).toContainText(/Costs 1 GB/)
  await player.save()

  await give('round-2', { do: 'rule-holding', in: 'Greyfen', type: 'source', rp: 500, else: { do: 'ply-trade' } })
  await as('referee').command({ type: 'resolve', ...FIRST_ROUND })
  await expect(player.field('Your orders')).toContainText('its fallback runs instead')
  await player.ready()
  await expect(page.getByText('Saved and ready')).toBeVisible()

  await as('referee').command({ type: 'resolve', turn: 1, phase: 'round-2' })
  await player.seesDate('round 3')
  await player.open('Domain')
  await expect(player.section('Lands and holdings')).toContainText(/Redford.*occupied by you/s)
})

test('a queued line can be hooked up from the map, and the plan keeps up with the orders', async ({
  server,
  visit,
}) => {
  const { player, page, give, phases, turnTo } = await seated({ server, visit }, 'ysolde')
  await player.button('Skip the guide').click()
  await give('round-1', LINE)
  await turnTo(1)
  await player.pick('Thornwick')
  await player.button('Give an order here').click()
  await player.button('Hook up to a ley line').click()
  await expect(page.getByRole('form')).toContainText(/Hook up Thornwick to the line main.*% chance/s)
  await player.button('Cancel').click()

  await player.open('Plan')
  await player.button('Reach a province').click()
  await player.field('Province').selectOption('Greyfen')
  await expect(page.getByText('Your orders already bring access 4 to Greyfen')).toBeVisible()
  await player.field('Province').selectOption('Thornwick')
  await player.button('Add to the plan').first().click()
  await give('round-2', { do: 'grant', to: 'brenna', gb: 1 })
  await expect(player.section('Round 2, Spring of year 1')).toContainText(/Grant.*Hook up Thornwick/s)
  await player.button('Adopt as orders').click()
  await expect(page.getByText('Saved as drafts')).toBeVisible()
  await player.open('Orders')
  await expect(phases).toContainText('Round 2 · 2 orders')
})

test('on a phone, the guide leads a wizard to a ley line and stays in sight to its end', async ({ server, visit }) => {
  const start = { start: { turn: 1, phase: 'maintenance' } }
  const { player, page } = await seated({ server, visit }, 'ysolde', start, PHONE)
  await player
    .section('Guided start')
    .getByRole('button', { name: /^Forge a ley line/ })
    .click()
  await expect(page.getByRole('form')).toContainText(/Costs \d+ RP/)
  await player.save()
  await expect(player.button('End my move')).toBeInViewport({ ratio: 1 })

  await player.ready()
  await expect(page.getByText('Saved for later')).toBeVisible()
  await expect(player.button('End my move')).toBeInViewport({ ratio: 1 })
  await player.button('End my move').click()
  await expect(page.getByText('Saved and ready')).toBeVisible()
  await expect(player.field('Still deciding')).not.toContainText('Ysolde')
})
