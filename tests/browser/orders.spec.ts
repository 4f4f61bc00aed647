import { expect, test } from './fixture.ts'
import { finishPhase, Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

const { ysolde, corvin, brenna } = VALE.regents
const passive = (regent) => ({ ...regent, bot: 'passive' })
const ALONE = { ...VALE, start: FIRST_ROUND, regents: { ysolde: passive(ysolde), corvin: passive(corvin), brenna } }

test('under declared bidding a wizard sees a forging and outbids it', async ({ server, visit }) => {
  const regents = { ysolde, corvin, brenna: passive(brenna) }
  const { tokens } = server.found({ ...VALE, start: FIRST_ROUND, options: { bidding: 'declared' }, regents })
  const forger = new Player(await visit(tokens.regents.ysolde))
  const rival = new Player(await visit(tokens.regents.corvin))

  await forger.begin('Forge a ley line')
  await forger.pick('Highmoor', 'Saltmere')
  await forger.save()
  await finishPhase([forger, rival], 'reactions')

  await expect(rival.section('Reactions')).toContainText('Ysolde the Grey: forge ley line, touching Greyfen')
  await expect(rival.section('Reactions')).not.toContainText('Saltmere')
  await rival.field('Your side').selectOption('Oppose')
  await rival.field('RP to bid').fill('25')
  await rival.page.reload()
  await expect(rival.field('RP to bid')).toHaveValue('25')
  await rival.button('Seal my bids').click()
  await forger.button('I have no bids').click()

  await expect(forger.section('Latest news')).toContainText('fails to forge a ley line')
  await expect(rival.page.locator('[data-purse]')).toContainText('15 RP')
  await forger.open('Domain')
  await expect(forger.section('Ledger')).toContainText(/−25 opposition/i)
})

test('a bid that was never sealed does not come back after a rewind', async ({ server, visit }) => {
  const regents = { ysolde, corvin, brenna: passive(brenna) }
  const { campaign, tokens } = server.found({ ...VALE, start: FIRST_ROUND, options: { bidding: 'declared' }, regents })
  const [forger, referee] = [tokens.regents.ysolde, tokens.referee].map((token) => server.api(token).campaign(campaign))
  const rival = new Player(await visit(tokens.regents.corvin))
  async function declare() {
    const orders = [{ do: 'forge-ley-line', path: ['Highmoor', 'Thornwick', 'Greyfen'] }]
    await forger.command({ type: 'orders', ...FIRST_ROUND, orders, ready: true })
    await finishPhase([rival], 'reactions')
  }

  await declare()
  await rival.field('Your side').selectOption('Oppose')
  await referee.command({ type: 'rewind', ...FIRST_ROUND })
  await declare()
  await expect(rival.field('Your side')).toHaveValue('')
})

test('orders are edited, reordered, given fallbacks and saved for a later round', async ({ server, visit }) => {
  const player = new Player(await visit(server.found(ALONE).tokens.regents.brenna))
  const orders = player.field('Your orders').getByRole('listitem')

  await player.begin('Rule a holding')
  await player.pick('Oakhold')
  await player.save()
  await player.button('Add a fallback').click()
  await player.button('Ply a trade').click()
  await player.save()
  await player.button('Take a stance').click()
  await player.field('Side').selectOption('oppose')
  await player.save()
  await player.button('Move up').click()
  await orders.last().getByRole('button', { name: 'Edit' }).first().click()
  await player.pick('Redford')
  await player.save()
  await player.field('Orders for').selectOption('Round 2')
  await player.begin('Ply a trade')
  await player.save()
  await player.ready()
  await expect(player.page.getByText('Saved for later')).toBeVisible()

  await player.page.evaluate(() => localStorage.clear())
  await player.page.reload()
  await expect(orders).toHaveText([/Oppose/, /Rule the law holding in Redford[^]*Or else ply a trade/])
  await finishPhase([player], 'round 3')
  await expect(player.section('Stances')).toContainText('Oppose')
  await player.open('Domain')
  await expect(player.section('Ledger')).toContainText(/Redford[^]*Round 2[^]*Ply a trade/)
})

test('a free-text order outlives a reload and its phase, and the referee answers it', async ({ server, visit }) => {
  const { tokens } = server.found(ALONE)
  const player = new Player(await visit(tokens.regents.brenna))
  const referee = new Player(await visit(tokens.referee))

  await player.begin('Something else')
  await player.field('What you attempt').fill('Drain the fen')
  await player.page.reload()
  referee.page.once('dialog', (dialog) => dialog.accept())
  await referee.button('Resolve now').click()
  await player.seesDate('round 2')
  await expect(player.field('What you attempt')).toHaveValue('Drain the fen')
  await player.save()
  await finishPhase([player], 'round 3')

  await expect(referee.section('Matters waiting')).toContainText('Drain the fen')
  await referee.field('Your answer').fill('The diggers strike gold.')
  await referee.button('Settle').click()
  await referee.field('Kind of ruling').selectOption('Give or take RP and gold')
  await referee.field('Regent').selectOption('Countess Brenna')
  await referee.section('Rulings').getByLabel(/^GB/).fill('7')
  await referee.button('Rule').click()
  await expect(player.section('Latest news')).toContainText('The diggers strike gold.')
  await expect(player.page.locator('[data-purse]')).toContainText('37 GB')
})

test('orders given in an outage are sent after it, even across a reload', async ({ server, visit }) => {
  const player = new Player(await visit(server.found(ALONE).tokens.regents.brenna))
  await player.begin('Ply a trade')
  await server.kill()
  await player.button('Save order').click()
  await expect(player.page.getByText('Will be sent when you are back online')).toBeVisible()
  const seat = player.page.url()
  await player.page.goto('about:blank')

  await server.start()
  await player.page.goto(seat)
  await expect(player.page.getByText('Draft saved')).toBeVisible()
  await expect(player.field('Your orders')).toContainText('Ply a trade')
})
