import { DEMO_SCENARIO } from '../../apps/server/src/demo/index.ts'
import { expect, test } from './fixture.ts'
import { finishPhase, Player } from './player.ts'

/** The demo at its first season, with three seats free and its bots at peace. */
const DEMO = {
  ...DEMO_SCENARIO,
  regents: Object.fromEntries(
    Object.entries(DEMO_SCENARIO.regents).map(([id, regent]) => [
      id,
      { ...regent, bot: ['sylvane', 'isaude', 'morvane'].includes(id) ? null : 'passive' },
    ]),
  ),
}

test('a whole season, with secret orders, a spectator, a crash and its history', async ({ server, visit }) => {
  const { tokens } = server.found(DEMO)
  const sylvane = new Player(await visit(tokens.regents.sylvane))
  const isaude = new Player(await visit(tokens.regents.isaude, { viewport: { width: 360, height: 740 } }))
  const referee = new Player(await visit(tokens.referee))
  const spectator = new Player(await visit(tokens.spectator))
  const regents = [sylvane, isaude]
  const thread = ({ page }) => page.locator('[data-line="Silverthread"]')
  await spectator.seesDate('maintenance')
  const overheard = await spectator.record()

  await test.step('the referee hands the empty seat to a bot', async () => {
    await referee.button('Seats').click()
    await referee.field('Morvane the Fen-Witch').getByLabel('Played by').selectOption('Bot: passive')
    await referee.button('Turn').click()
    await expect(spectator.field('Ready')).toContainText('Morvane the Fen-Witch')
  })

  await test.step('maintenance', async () => {
    await isaude.begin('Set taxes')
    await isaude.field('Rate').selectOption('light')
    await isaude.save()
    await finishPhase(regents, 'round 1')
  })

  await test.step('two regents give orders at once', async () => {
    const forge = async () => {
      const form = await sylvane.begin('Forge a ley line')
      await sylvane.pick('Eldergrove', 'Highcross')
      await expect(form).toContainText('Eldergrove → Mistholt → The Barrows → Highcross')
      await expect(form).toContainText('Costs 3 RP and 3 GB')
      await sylvane.pick('Fernhollow')
      await expect(form).toContainText('Fernhollow →')
      await sylvane.pick('Fernhollow')
      await sylvane.field('Name').fill('Silverthread')
      await expect(form).toContainText('95% chance')
      await sylvane.field('RP added to the roll').fill('1')
      await expect(form).toContainText('100% chance')
      await sylvane.save()
    }
    const rule = async () => {
      const form = await isaude.begin('Rule a holding')
      await isaude.field('Province').selectOption('Barleymead')
      await isaude.field('RP added to the roll').fill('999')
      await expect(form.getByRole('alert')).toContainText('RP')
      await expect(isaude.button('Save order')).toBeDisabled()
      await isaude.field('RP added to the roll').fill('10')
      await isaude.save()
    }
    await Promise.all([forge(), rule()])
    await sylvane.ready()
    await expect(isaude.field('Ready')).toContainText('Sylvane of the Elderwood')
    await expect(referee.section('Round 1')).toContainText('Forge a ley line from Eldergrove to Highcross')
  })

  await test.step('the server is killed in mid-round, and nothing is lost', async () => {
    await server.kill('SIGKILL')
    await expect(isaude.page.getByText('Reconnecting')).toBeVisible()
    await isaude.open('Messages')
    await isaude.field('Your words').fill('The <b>mill</b> is ours.')
    await isaude.button('Proclaim').click()
    await server.start()
    await expect(spectator.section('Proclamations')).toContainText('The <b>mill</b> is ours.')
    await isaude.page.reload()
    await isaude.open('Orders')
    await expect(isaude.field('Your orders')).toContainText('Rule the law holding in Barleymead')
    await isaude.ready()
    await spectator.seesDate('round 2')
    await expect(spectator.section('Latest news')).toContainText('Barleymead')
    await expect(sylvane.province('Highcross')).toHaveAttribute('data-access', '7')
  })

  await test.step('the season ends', async () => {
    await finishPhase(regents, 'round 3')
    await referee.seesDate('round 3')
    referee.page.once('dialog', (dialog) => dialog.accept())
    await referee.button('Resolve now').click()
    await spectator.seesDate('Summer of year 1')
  })

  await test.step('the ledger explains the forging', async () => {
    await sylvane.open('Domain')
    await expect(sylvane.section('Ledger')).toContainText(
      /−4 RP, −3 GB[^]*\+3 bloodline\s+\+1 own RP\s+= \d+ against 5/i,
    )
    await expect(sylvane.page.getByText('dice match their seal').first()).toBeVisible()
    await expect(sylvane.page.getByText('do not match')).toHaveCount(0)
  })

  await test.step('history replays, for each seat as it knew it', async () => {
    await sylvane.open('History')
    await sylvane.moment('Silverthread').first().click()
    await expect(sylvane.page).toHaveURL(/\?at=\d+$/)
    const moment = sylvane.page.url()
    await expect(thread(sylvane)).toHaveCount(1)
    await sylvane.button('Step back').click()
    await expect(thread(sylvane)).toHaveCount(0)
    await sylvane.button('Play').click()
    await sylvane.seesDate('Summer of year 1')

    await referee.page.goto(moment)
    await referee.seesDate('round 1')
    await expect(thread(referee)).toHaveCount(1)
    await referee.field('Look through').selectOption('Queen Isaude of Orrow')
    await expect(referee.page).toHaveTitle(/Queen Isaude/)
    await expect(referee.lines).toHaveCount(0)
  })

  await test.step('the spectator was never sent the line', async () => {
    const received = (await Promise.all(overheard)).join('\n')
    expect(received).toContain('campaign-founded')
    expect(received).toContain('is ours.')
    expect(received).not.toMatch(/Silverthread|line-forged|forge a ley line|orders-saved|treasury-changed/i)
    await expect(spectator.lines).toHaveCount(0)
  })
})
