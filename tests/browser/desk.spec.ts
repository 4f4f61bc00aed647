import { expect, test } from './fixture.ts'
import { finishPhase, Player } from './player.ts'
import { FIRST_ROUND, VALE, VALE_WITH_BOTS } from './vale.ts'

const PHONE = { viewport: { width: 360, height: 740 } }

/** Presses a button that asks first, and says yes. */
async function insist(player, name) {
  player.page.once('dialog', (dialog) => dialog.accept())
  await player.button(name).click()
}

async function forge(wizard) {
  await wizard.begin('Forge a ley line')
  await wizard.pick('Highmoor', 'Thornwick')
  await wizard.field('Name').fill('Silverthread')
  await wizard.save()
}

const purseOf = ({ page }) => page.locator('[data-purse]')
const listOf = ({ page }, name) => page.getByRole('combobox', { name, exact: true })
const timerOf = ({ page }) => page.getByRole('timer')

test('the referee reviews a round, amends it unseen, and publishes', async ({ server, visit }) => {
  const { tokens } = server.found({ ...VALE_WITH_BOTS, options: { review: true } })
  const wizard = new Player(await visit(tokens.regents.ysolde))
  const countess = new Player(await visit(tokens.regents.brenna, PHONE))
  const referee = new Player(await visit(tokens.referee))

  await countess.begin('Something else')
  await countess.field('What you attempt').fill('Drain the <b>fen</b>')
  await countess.save()
  await expect(referee.section('Round 1')).toContainText(/Brenna\s+draft saved[^]*Ysolde the Grey\s+nothing sent/)
  await forge(wizard)
  await Promise.all([wizard.ready(), countess.ready()])
  await expect(timerOf(countess)).toHaveText('The referee is reviewing')
  const overheard = await countess.record()

  await test.step('an override, an answer, a ruling and a narrative', async () => {
    const review = referee.section('Review of round 1')
    await expect(review).toContainText(/success\s+Forge a ley line/)
    await referee.field('Result of Ysolde the Grey’s order 1').selectOption('Fails')
    await expect(review).toContainText(/failure\s+Forge a ley line/)

    await expect(referee.section('Matters waiting')).toContainText('Drain the <b>fen</b>')
    await referee.button('Give or take…').click()
    await referee.section('Rulings').getByLabel(/^GB/).fill('7')
    await referee.field('Reason, for the chronicle').fill('A hoard in the mud')
    await referee.field('Who reads the reason').selectOption('Everyone, spectators too')
    await referee.button('Add to the draft').click()
    await expect(referee.field('Amendments')).toContainText('Countess Brenna')
    await referee.field('Your answer').fill('The diggers strike gold.')
    await referee.button('Settle').click()
    await expect(referee.section('Matters waiting')).toContainText('Nothing needs an answer')

    await referee.field('Tell it in your own words').fill('Something stirs under the moor.')
    await referee.field('Told to').selectOption('Only those I choose')
    await referee.field('Readers').getByLabel('Ysolde the Grey').check()
    await referee.button('Add the narrative').click()
    await expect(referee.field('Amendments')).toContainText('Narrative for Ysolde the Grey')
  })

  await test.step('the draft reads as each seat will read it', async () => {
    await referee.field('Read the draft as').selectOption('ysolde')
    await expect(referee.section('The draft')).toContainText(/A hoard in the mud[^]*Something stirs/)
    await expect(referee.section('The draft')).not.toContainText('strike gold')
    await expect(purseOf(countess)).toContainText('30 GB')
    const received = (await Promise.all(overheard)).join('\n')
    expect(received).toContain('review-opened')
    expect(received).not.toMatch(/strike gold|hoard|stirs/)
  })

  await insist(referee, 'Publish')
  await countess.seesDate('round 2')
  await expect(countess.section('Latest news')).toContainText('The diggers strike gold.')
  await expect(purseOf(countess)).toContainText('37 GB')
  await expect(wizard.section('Latest news')).toContainText('A hoard in the mud')
  await expect(wizard.lines).toHaveCount(0)
})

test('two referees who amend a review at once keep each other’s work', async ({ server, visit }) => {
  const { campaign, tokens } = server.found({ ...VALE_WITH_BOTS, options: { review: true } })
  const colleague = server.api(tokens.referee).campaign(campaign)
  await colleague.command({ type: 'resolve', ...FIRST_ROUND })
  const referee = new Player(await visit(tokens.referee))
  await referee.page.routeWebSocket(/live/, (socket) => {
    const upstream = socket.connectToServer()
    socket.onMessage(async (message) => {
      if (String(message).includes('Sun'))
        await colleague.command({ type: 'review', ...FIRST_ROUND, narratives: [{ to: 'all', text: 'Rain' }] })
      upstream.send(message)
    })
  })
  await referee.page.reload()

  const amendments = referee.field('Amendments').getByRole('listitem')
  await referee.field('Tell it in your own words').fill('Sun')
  await referee.button('Add the narrative').click()
  await expect(amendments).toHaveText([/Rain/, /Sun/])
  await amendments.first().getByRole('button').click()
  await expect(amendments).toHaveText([/Sun/])
})

test('among many bots, the desk shows the players first and finds any seat', async ({ server, visit }) => {
  const bots = Array.from({ length: 30 }, (_, index) => [`lord${index}`, { name: `Lord ${index}`, bot: 'passive' }])
  const { tokens } = server.found({
    ...VALE_WITH_BOTS,
    regents: { ...Object.fromEntries(bots), ...VALE_WITH_BOTS.regents },
  })
  const referee = new Player(await visit(tokens.referee))
  const rows = referee.section('Round 1').getByRole('listitem')
  await expect(rows).toHaveText([/Countess Brenna/])
  await expect(referee.section('Rulings')).toBeInViewport()
  await referee.field('Find a seat').fill('lord 17')
  await expect(rows).toHaveText([/Lord 17/])

  await referee.button('Seats').click()
  await referee.field('Assistant’s name').fill('Ann')
  await referee.button('Add an assistant').click()
  await expect(referee.field('Link for Ann, assistant referee')).toBeInViewport()
  await referee.field('Find a seat').fill('brenna')
  await expect(referee.button('New link')).toHaveCount(1)
})

test('a rewind brings drafts back, and refuses what was written before it', async ({ server, visit }) => {
  const { tokens } = server.found(VALE_WITH_BOTS)
  const wizard = new Player(await visit(tokens.regents.ysolde))
  const countess = new Player(await visit(tokens.regents.brenna))
  const referee = new Player(await visit(tokens.referee))
  await forge(wizard)
  await finishPhase([wizard, countess], 'round 2')
  await expect(wizard.lines).toHaveCount(1)

  await countess.page.routeWebSocket(/live/, (socket) => {
    socket.connectToServer()
    socket.onMessage(() => 'lost on the way')
  })
  await countess.page.reload()
  await countess.begin('Ply a trade')
  await countess.button('Save order').click()
  await expect(countess.page.getByText('Saving…')).toBeVisible()

  await referee.button('Campaign').click()
  await referee.field('Rewind to').selectOption('Round 1 of turn 1')
  await referee.field('Why, for everyone to read').fill('A misread rule')
  await insist(referee, 'Rewind')

  await wizard.seesDate('round 1')
  await expect(wizard.page.getByText('rewound to round 1 of turn 1: “A misread rule”')).toBeVisible()
  await expect(wizard.lines).toHaveCount(0)
  await expect(purseOf(wizard)).toContainText('30 RP')
  await expect(wizard.section('Orders')).toContainText(/Forge a ley line[^]*Draft saved/)

  const returned = new Player(await countess.page.context().newPage())
  await returned.page.goto(countess.page.url())
  await expect(returned.page.getByRole('alert')).toContainText('rewound after you wrote this')
  await finishPhase([wizard, returned], 'round 2')
  await expect(wizard.lines).toHaveCount(1)
})

test('an assistant forks a past phase into a campaign of its own', async ({ server, visit }) => {
  const { tokens } = server.found(VALE_WITH_BOTS)
  const referee = new Player(await visit(tokens.referee))
  await referee.button('Seats').click()
  await referee.field('Assistant’s name').fill('Ann')
  await referee.button('Add an assistant').click()
  const assistant = new Player(await visit(tokens.spectator))
  await assistant.page.goto(await referee.field('Link for Ann, assistant referee').inputValue())

  await insist(assistant, 'Resolve now')
  await referee.seesDate('round 2')
  await assistant.button('Seats').click()
  await expect(assistant.section('Seats')).toContainText('Only the referee makes and revokes links')
  await assistant.button('Campaign').click()
  await assistant.field('Fork from').selectOption('Round 1 of turn 1')
  await assistant.field('Name of the new campaign').fill('The other Vale')
  await assistant.button('Fork').click()

  const twin = new Player(await visit(tokens.spectator))
  await twin.page.goto(await assistant.field('Link for Countess Brenna').inputValue())
  await expect(twin.page.getByRole('heading', { level: 1 })).toHaveText('The other Vale')
  await twin.seesDate('round 1')
  await finishPhase([twin], 'round 2')
  await finishPhase([twin], 'round 3')
  await referee.seesDate('round 2')

  referee.page.once('dialog', (dialog) => dialog.accept())
  await referee.field('Ann, assistant referee').getByRole('button', { name: 'Revoke' }).click()
  await expect(assistant.page.getByRole('heading', { level: 1 })).toHaveText('This link no longer works')
})

test('a deadline is set, paused, extended and missed, and the player takes her realm back', async ({
  server,
  visit,
}) => {
  const { tokens } = server.found(VALE_WITH_BOTS)
  const countess = new Player(await visit(tokens.regents.brenna, { timezoneId: 'Asia/Tokyo', locale: 'en-GB' }))
  const referee = new Player(await visit(tokens.referee))

  await referee.button('Clock').click()
  await listOf(referee, 'Deadlines').selectOption('On set days of the week')
  await listOf(referee, 'Time zone').selectOption('Africa/Nairobi')
  await referee.button('Set the clock').click()
  await expect(timerOf(countess)).toContainText(/left\s+until Mon.*2:00 GMT\+9/)
  await referee.button('Extend').click()
  await expect(timerOf(countess)).toContainText(/Tue.*2:00/)
  await referee.button('Pause').click()
  await expect(timerOf(countess)).toContainText('Paused')

  await listOf(referee, 'Deadlines').selectOption('After a length of time')
  await referee.field('Time allowed: unit').selectOption('seconds')
  await referee.page.getByLabel('Misses before a bot').fill('1')
  await insist(referee, 'Set the clock')
  await expect(timerOf(countess)).toContainText('with 3 seconds left')
  await referee.button('Resume').click()
  await expect(countess.page.getByText('A bot is minding your realm')).toBeVisible()
  await expect(countess.page.locator('[data-date]')).not.toContainText('Spring of year 1 · round 1')

  await expect(referee.page.getByText('every player is absent. It runs again')).toBeVisible()
  await referee.button('Extend').click()
  await expect(timerOf(countess)).toContainText('1 day')
  await countess.button('Take it back').click()
  await expect(countess.page.getByText('A bot is minding your realm')).toBeHidden()
  await expect(countess.field('Still deciding')).toHaveText('Countess Brenna')
})

test('a whole season is ordered at once, under a host who sees no secrets', async ({ server, visit }) => {
  const { tokens } = server.found({
    ...VALE_WITH_BOTS,
    options: { pace: 'season', referee: 'none' },
    clock: { deadline: '1w' },
  })
  const countess = new Player(await visit(tokens.regents.brenna, PHONE))
  const host = new Player(await visit(tokens.referee))

  await countess.field('The season').getByRole('button', { name: 'Round 3' }).click()
  await countess.begin('Ply a trade')
  await countess.save()
  await expect(countess.field('The season')).toContainText(/Round 3\s+Ply a trade/)
  await expect(host.section('Round 1')).toContainText(/Countess Brenna\s+deciding/)
  await expect(host.page.getByRole('main')).not.toContainText(/Ply a trade|Rulings/)
  await host.button('Clock').click()
  await host.button('Pause').click()
  await expect(timerOf(countess)).toContainText('Paused')

  await countess.button('I am ready for the season').click()
  await countess.seesDate('Summer of year 1 · maintenance')
  await countess.open('Domain')
  await expect(countess.section('Ledger')).toContainText(/Round 3[^]*Ply a trade/)
})

test('an ended campaign keeps its secrets until the archive is opened', async ({ server, visit }) => {
  const { campaign, tokens } = server.found({
    ...VALE_WITH_BOTS,
    regents: { ...VALE_WITH_BOTS.regents, brenna: { ...VALE.regents.brenna, bot: 'passive' } },
  })
  const wizard = new Player(await visit(tokens.regents.ysolde))
  const spectator = new Player(await visit(tokens.spectator))
  const referee = new Player(await visit(tokens.referee))
  await forge(wizard)
  await finishPhase([wizard], 'round 2')

  await referee.button('Campaign').click()
  const download = referee.page.waitForEvent('download')
  await referee.page.getByRole('link', { name: 'Download the campaign' }).click()
  expect(await (await download).failure()).toBeNull()

  await insist(referee, 'End the campaign')
  await expect(wizard.page.getByText('No more orders are given')).toBeVisible()
  await spectator.page.goto(`${server.origin}/c/${campaign}/archive`)
  await expect(spectator.page.getByRole('heading')).toHaveText('The archive is closed to you')

  await spectator.page.goBack()
  await insist(referee, 'Open the archive')
  await spectator.page.getByRole('link', { name: 'Read the archive' }).click()
  await expect(spectator.lines).toHaveCount(1)
  await spectator.open('Domain')
  await spectator.field('Domain of').selectOption('Ysolde the Grey')
  await expect(spectator.page.getByRole('main')).toContainText('Silverthread')
  await spectator.page.getByRole('link', { name: 'Back to your seat' }).click()
  await expect(spectator.page.getByText('The campaign has ended')).toBeVisible()
  await expect(spectator.lines).toHaveCount(0)
})

test('the editor keeps a world and its clock across a reload', async ({ server, visit }) => {
  const host = new Player(await visit(server.tokens.host))
  await host.page.getByRole('link', { name: 'New campaign' }).click()
  await host.page
    .locator('input[type=file]')
    .first()
    .setInputFiles({
      name: 'vale.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(VALE)),
    })
  await host.button('Rules').click()
  await listOf(host, 'Deadlines').selectOption('After a length of time')
  await host.field('Time allowed: unit').selectOption('weeks')
  await host.field('Spectators are kept behind by').fill('10')
  await host.field('Spectators are kept behind by').blur()

  // Until the last edit is stored, the page asks before it is left.
  await host.page.waitForFunction(() => window.dispatchEvent(new Event('beforeunload', { cancelable: true })))
  await host.page.reload()
  await host.button('Create the campaign').click()
  await host.page.goto(await host.field('Link for Referee').inputValue())
  await expect(timerOf(host)).toContainText('20 days 23 hours left')
  await host.button('Clock').click()
  await expect(host.page.getByText('Spectators are kept 10 minutes behind')).toBeVisible()
})
