import { readFile } from 'node:fs/promises'
import { expect, test } from './fixture.ts'
import { finishPhase, Player } from './player.ts'
import { VALE, VALE_WITH_BOTS } from './vale.ts'
import { Referee } from './world-editor.ts'

const PHONE = { viewport: { width: 360, height: 740 } }
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
)

const purseOf = ({ page }) => page.locator('[data-purse]')
const changesOf = ({ page }) => page.getByRole('form', { name: 'Changes' })

async function seated({ server, visit }, world = VALE_WITH_BOTS) {
  const { tokens } = server.found(world)
  return { referee: new Referee(await visit(tokens.referee)), countess: new Player(await visit(tokens.regents.brenna)) }
}

async function offer(player, to, title, gives, asks) {
  await player.open('Messages')
  await player.page.getByRole('button', { name: /^Treaties/ }).click()
  await player.button('Make an offer').click()
  await player.field('To').selectOption({ label: to })
  await player.field('Title').fill(title)
  await player.field('GB').first().fill(gives)
  await player.field('RP').last().fill(asks)
  await player.button('Sign and send').click()
}

test('a new player joins in mid-turn, and a realm without a player bargains with them', async ({ server, visit }) => {
  const { referee, countess } = await seated({ server, visit })
  await finishPhase([countess], 'round 2')
  await countess.begin('Rule a province')
  await countess.pick('Redford')
  await countess.save()

  await test.step('the referee adds a regent, gives them a province and renames it', async () => {
    await referee.button('Edit the world').click()
    await referee.button('Regents').click()
    await referee.button('Add a regent').click()
    await referee.enter('Name', 'Sir Newt')
    await referee.enter('GB', '12')
    await referee.pick('Redford')
    await referee.field('Ruler').selectOption({ label: 'Sir Newt' })
    await referee.enter('Name', 'Newtford')
    await referee.page.reload()
    await expect(changesOf(referee)).toContainText(/Newtford › ruler\s+Countess Brenna → Sir Newt/)
    await referee.field('Reason, for the chronicle').fill('A knight is rewarded')
    await referee.button('Apply 3 changes').click()
    await referee.button('Make a link for Sir Newt').click()
    await referee.page.getByRole('group', { name: 'Sir Newt' }).getByRole('button', { name: 'New link' }).click()
  })
  await expect(countess.section('Orders')).toContainText('You do not rule Newtford')
  const newt = new Player(
    await visit(new URL(await referee.field('Link for Sir Newt').inputValue()).hash.slice(1), PHONE),
  )
  await expect(purseOf(newt)).toContainText('12 GB')

  await test.step('one bot answers an offer by itself', async () => {
    await offer(newt, 'Corvin Blackreed', 'A gift', '1', '0')
    await expect(newt.page.getByRole('article', { name: 'A gift' })).toContainText(
      'It is carried out as this phase resolves',
    )
  })

  await test.step('the referee keeps the other’s answers, and gives them from the inbox', async () => {
    await referee.button('Inbox').click()
    await referee.field('Bot').selectOption('ysolde')
    await referee.field('Add to Friends').selectOption({ label: 'Sir Newt' })
    await referee.page.getByLabel('Treaty offers').selectOption('They wait for me')
    await referee.button('Instruct').click()
    await expect(referee.field('Bot')).toContainText('passive, instructed')
    await offer(newt, 'Ysolde the Grey', 'Gold for favour', '3', '4')
    await newt.page.getByRole('button', { name: /^Letters/ }).click()
    await newt.button('New letter').click()
    await newt.page.getByRole('checkbox', { name: 'Ysolde the Grey' }).check()
    await newt.button('Begin').click()
    await newt.field('Your words').fill('Will you befriend Newtford?')
    await newt.button('Send in private').click()

    await expect(referee.button('Inbox (2)')).toBeVisible()
    await referee.page.getByRole('link', { name: 'Answer as Ysolde the Grey' }).last().click()
    await referee.field('Your words').fill('Gladly.')
    await referee.button('Send in private').click()
    await expect(newt.page.getByRole('article').first()).toContainText(/Ysolde the Grey[^]*Gladly\./)
    await referee.page.getByRole('button', { name: /^Treaties/ }).click()
    await referee.button('Sign').click()
    await expect(referee.page.getByRole('article', { name: 'Gold for favour' })).toContainText('It is carried out')
    await referee.open('Orders')
    await referee.begin('Grant')
    await referee.field('To').selectOption({ label: 'Sir Newt' })
    await referee.field('GB').fill('2')
    await referee.button('Save order').click()
    await expect(referee.page.getByText('These are your orders')).toBeVisible()
    await referee.page.getByRole('link', { name: 'Back to your desk' }).click()
    await expect(referee.button('Inbox')).toBeVisible()
  })

  await newt.open('Orders')
  await finishPhase([countess, newt], 'round 3')
  await expect(purseOf(newt)).toContainText('10 GB')
  await finishPhase([countess, newt], 'maintenance')
  await newt.open('History')
  await expect(newt.page.getByRole('main')).not.toContainText('in the name of')
})

test('the referee moves a unit and dismisses a lieutenant in one amendment', async ({ server, visit }) => {
  const household = {
    ...VALE.regents.brenna,
    lieutenants: ['Old Tam', 'Wren'],
    units: [{ kind: 'infantry', in: 'Redford' }],
  }
  const [, elsewhere] = Object.keys(VALE.provinces).filter((id) => id !== 'Redford')
  const world = { ...VALE_WITH_BOTS, regents: { ...VALE_WITH_BOTS.regents, brenna: household } }
  const { referee, countess } = await seated({ server, visit }, world)
  await referee.button('Edit the world').click()
  await referee.button('Regents').click()
  await referee.button('Countess Brenna').click()
  await referee.page.getByText('Lieutenants, items and taxes').click()
  await referee.button('Remove Old Tam').click()
  await referee.field('Move to…').fill(elsewhere)
  await referee.field('Move to…').blur()
  await referee.field('Reason, for the chronicle').fill('The accounts were wrong')
  await referee.button('Apply 2 changes').click()
  await countess.open('Domain')
  await expect(countess.page.getByRole('main')).toContainText('Wren')
  await expect(countess.page.getByRole('main')).not.toContainText('Old Tam')
  await countess.open('History')
  await expect(countess.page.getByRole('main')).toContainText(new RegExp(`from Redford to ${elsewhere}`))
})

test('orders that the referee gives for a player say so to that player', async ({ server, visit }) => {
  const { referee, countess } = await seated({ server, visit })
  await referee.field('Look through').selectOption('brenna')
  await expect(referee.button('Add an order')).toBeHidden()
  await referee.button('Act for Countess Brenna').click()
  await referee.begin('Ply a trade')
  await referee.save()
  await expect(countess.section('Orders')).toContainText('The referee gave these orders')
})

test('tables that come back keep what play has changed, and ask where both have', async ({ server, visit }) => {
  const { referee, countess } = await seated({ server, visit })
  await referee.open('Realms')
  const downloads = []
  referee.page.on('download', (download) => downloads.push(download))
  await referee.button('CSV tables').click()
  await expect.poll(() => downloads.length).toBe(5)
  const files = await Promise.all(
    downloads.map(async (download) => ({
      name: download.suggestedFilename(),
      text: await readFile(await download.path(), 'utf8'),
    })),
  )

  await countess.begin('Grant')
  await countess.field('To').selectOption({ label: 'Ysolde the Grey' })
  await countess.field('GB').fill('5')
  await countess.save()
  await finishPhase([countess], 'round 2')

  const edited = files.map(({ name, text }) => ({
    name,
    mimeType: 'text/csv',
    buffer: Buffer.from(text.replace(/(Countess Brenna,14,[^\d]*30),30/, '$1,99').replace(/Redford,law.*\r\n/, '')),
  }))
  await referee.open('Referee')
  await referee.button('Edit the world').click()
  await referee.page.getByLabel('Drop files here').setInputFiles(edited)
  await expect(changesOf(referee)).toContainText('most like the campaign in round 1 of turn 1')
  await expect(changesOf(referee).getByRole('listitem')).toHaveText([
    /Countess Brenna › GB\s+was 30/,
    /Redford › holdings › law › Countess Brenna\s+1 → none/,
  ])
  await expect(referee.button('Apply 1 change')).toBeDisabled()
  await referee.field('Mine: 99').check()
  await referee.button('Apply 2 changes').click()
  await expect(purseOf(countess)).toContainText('99 GB')

  await referee.button('Tables').click()
  await referee.button('GB').click()
  await expect(referee.page.getByRole('row').nth(1)).toContainText('Countess Brenna')
  await expect(referee.page.getByRole('row').nth(2)).toContainText(/Ysolde the Grey[^]*25/)
  await referee.button('Holdings').first().click()
  await referee.field('Filter the rows').fill('law brenna')
  await expect(referee.page.getByRole('status').filter({ hasText: 'rows' })).toHaveText('2 rows')
})

test('a free-text order is rolled, priced and given its effects on one card', async ({ server, visit }) => {
  const { referee, countess } = await seated({ server, visit })
  await countess.begin('Something else')
  await countess.field('What you attempt').fill('Reopen the mine')
  await countess.field('GB offered').fill('5')
  await countess.field('As a free action').selectOption('yes')
  await countess.save()
  await countess.begin('Ply a trade')
  await countess.save()
  await finishPhase([countess], 'round 2')

  const card = referee.section('Matters waiting')
  await card.getByText('Roll, price and effects').click()
  await referee.field('Target').fill('3')
  await referee.field('Modifiers').fill('+2 old maps, -1 flooding')
  await referee.button('Roll').click()
  await expect(card.getByRole('status')).toContainText(
    /success\s+Rolled \d+\s\+2\s+bloodline\s\+2\s+old maps\s−1\s+flooding/,
  )
  await referee.field('Price in GB').fill('3')
  await referee.field('Add an effect').selectOption('A lasting bonus to checks')
  await referee.field('Bonus').fill('4')
  await referee.field('Their name, for odds and ledgers').fill('Good iron')
  await referee.field('Your answer').fill('The seam is rich.')
  await referee.button('Settle').click()
  await expect(purseOf(countess)).toContainText('27 GB')
  const form = await countess.begin('Rule a province')
  await countess.pick('Redford')
  await expect(form).toContainText(/\+4\s+Good iron/)
})

test('pages, notes, a calendar, an earlier history and an edited gazette', async ({ server, visit }) => {
  const { referee, countess } = await seated({ server, visit })
  await countess.open('Pages')
  await countess.page.getByRole('link', { name: 'Countess Brenna', exact: true }).click()
  await countess.button('Edit').click()
  await countess.field('Description, in Markdown').fill('She rules **Oakhold** <script>well</script>.')
  await countess.field('Arms or a portrait').setInputFiles({ name: 'arms.png', mimeType: 'image/png', buffer: PIXEL })
  await expect(countess.page.getByRole('img', { name: /^The arms or portrait/ })).toBeVisible()
  await countess.button('Save').click()
  await expect(countess.page.getByRole('article')).toContainText('<script>well</script>')
  await countess.page.locator('strong').getByRole('link', { name: 'Oakhold' }).click()
  await countess.page.getByLabel(/^Your notes/).fill('The cellar hides a tunnel')
  await countess.button('Keep the notes').click()
  await countess.field('Find anything').fill('tunnel')
  await expect(countess.sentence('tunnel')).toContainText('Oakhold')

  await countess.open('Orders')
  for (const place of ['Oakhold', 'Redford']) {
    await countess.begin('Build')
    await countess.pick(place)
    await countess.save()
  }
  await finishPhase([countess], 'round 2')

  await referee.button('Story').click()
  await referee.field('The year of turn 1').fill('551')
  await referee.field('Era').fill('MR')
  await referee.button('Set the calendar').click()
  await countess.seesDate('Spring 551 MR')
  await referee.field('What happened').fill('Millbrook burns.')
  await referee.button('Add the entry').click()
  await referee.field('Headline').fill('Roads at last')
  await referee.field('Rumours, one to a line').fill('A dragon stirs in Ravenholt.')
  await referee.page.getByText(/^Items/).click()
  await referee.page.getByRole('checkbox', { name: 'Redford gains a road.' }).uncheck()

  await countess.open('Reports')
  await countess.button('Gazette').click()
  const gazette = countess.page.getByRole('main').getByRole('article')
  await expect(gazette).toContainText('Redford gains a road')
  await expect(gazette).not.toContainText('Roads at last')
  await referee.button('Post the gazette').click()
  await expect(gazette).toContainText(/Roads at last[^]*Oakhold gains a road[^]*A dragon stirs/)
  await expect(gazette).not.toContainText('Redford gains a road')
  await countess.open('History')
  await countess.page.getByText('Before the first turn').click()
  await expect(countess.sentence('Millbrook burns')).toContainText('550 MR')
  await countess.sentence('Oakhold gains a road').getByRole('link', { name: 'Oakhold' }).click()
  await expect(countess.page.getByLabel(/^Your notes/)).toHaveValue('The cellar hides a tunnel')
})

test('every search beside a long list finds what is in it', async ({ server, visit }) => {
  const others = Array.from({ length: 30 }, (_, index) => [`reeve${index}`, { name: `Reeve ${index}`, bot: 'passive' }])
  const regents = { ...VALE_WITH_BOTS.regents, ...Object.fromEntries(others) }
  const referee = new Referee(await visit(server.found({ ...VALE_WITH_BOTS, regents }).tokens.referee))
  const searches = referee.page.getByRole('main').locator('[type=search]:not([aria-label="Find a province"])')

  await referee.button('Seats').click()
  await expect(referee.page.getByRole('group', { name: 'Ysolde the Grey' })).toBeVisible()
  await expect(searches).toHaveCount(1)
  await searches.fill('reeve 29')
  await expect(referee.page.getByRole('group', { name: 'Reeve 29' })).toBeVisible()

  await referee.open('Pages')
  await expect(referee.sentence('Reeve 20')).toBeVisible()
  await expect(searches).toHaveCount(1)
  await searches.fill('reeve 29')
  await expect(referee.sentence('Reeve 29').first()).toBeVisible()
})
