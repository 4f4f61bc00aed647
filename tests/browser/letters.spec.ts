import { expect, test } from './fixture.ts'
import { finishPhase, Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

async function seat(server, visit, ...ids) {
  const { tokens } = server.found({ ...VALE, start: FIRST_ROUND })
  return Promise.all(ids.map(async (id) => new Player(await visit(tokens.regents[id] ?? tokens[id]))))
}

test('letters reach their circle alone, in threads, as safe Markdown', async ({ server, visit }) => {
  const [brenna, ysolde, corvin] = await seat(server, visit, 'brenna', 'ysolde', 'corvin')
  await brenna.open('Messages')
  await brenna.field('Your words').fill('Peace to all.')
  await brenna.button('Proclaim').click()
  await brenna.button('New letter').click()
  await brenna.page.getByRole('checkbox', { name: 'Ysolde' }).check()
  await brenna.button('Begin').click()
  await brenna.field('Your words').fill('**Beware** of <img src=x> ![Corvin](/icon.svg) [now](javascript:alert(1))')
  await brenna.button('Send in private').click()

  await ysolde.open('Messages, 2 new')
  await ysolde.button('Countess Brenna 1 new').click()
  const letter = ysolde.section('Countess Brenna').getByRole('article')
  await expect(letter.locator('strong')).toHaveText('Beware')
  await expect(letter).toContainText('<img src=x>')
  await expect(letter.locator('img, a')).toHaveCount(0)
  await ysolde.field('Your words').fill('I shall.')
  await ysolde.button('Send in private').click()
  await expect(brenna.page.getByRole('article')).toHaveText([/I shall/, /Beware/])

  await ysolde.page.reload()
  await expect(ysolde.button('Countess Brenna 2 messages')).toBeVisible()
  await corvin.open('Messages, 1 new')
  await expect(corvin.field('Threads').getByRole('button')).toHaveText([/Proclamations/, /Out of character/])
})

test('a reply keeps its subject, and a search finds letters in any thread', async ({ server, visit }) => {
  const [brenna, ysolde] = await seat(server, visit, 'brenna', 'ysolde')
  const write = async (player, text, subject) => {
    if (subject) await player.field('Subject').fill(subject)
    await player.field('Your words').fill(text)
    await player.button('Send in private').click()
    await expect(player.page.getByRole('article').first()).toContainText(text.slice(0, 20))
  }
  await brenna.open('Messages')
  await brenna.button('New letter').click()
  await brenna.page.getByRole('checkbox', { name: 'Ysolde' }).check()
  await brenna.button('Begin').click()
  await brenna.field('Subject').fill('The <b>ford</b>')
  await brenna.page.reload()
  await write(brenna, 'Who holds the crossing?')

  await ysolde.open('Messages, 1 new')
  await ysolde.button('Countess Brenna The <b>ford</b> 1 new').click()
  await write(ysolde, 'I do.')
  await write(ysolde, `${'Wheat and rye. '.repeat(200)}Also barley.`, 'Harvest')
  const letters = brenna.page.getByRole('article')
  await expect(letters.getByRole('heading')).toHaveText(['Harvest', 'The <b>ford</b>', 'The <b>ford</b>'])
  await expect(letters.first()).not.toContainText('barley')
  await brenna.button('Read on').click()
  await expect(letters.first()).toContainText('barley')
  await brenna.page.getByRole('combobox', { name: 'Show' }).selectOption('The <b>ford</b>')
  await expect(letters).toHaveText([/I do/, /crossing/])

  await brenna.button('Proclamations').click()
  await brenna.field('Search the letters').fill('FORD crossing')
  await expect(letters).toHaveText([/Who holds/])
  await brenna.button('Open thread: Ysolde the Grey').click()
  await expect(letters).toHaveCount(3)
})

test('talk out of character has its own thread, and stays out of the story', async ({ server, visit }) => {
  const [brenna, corvin] = await seat(server, visit, 'brenna', 'corvin')
  await brenna.open('Messages')
  await brenna.button('Out of character').click()
  await brenna.field('Your words').fill('I am away next week.')
  await brenna.button('Send').click()
  await brenna.button('Proclamations').click()
  await brenna.field('Your words').fill('Peace to all.')
  await brenna.button('Proclaim').click()

  await corvin.open('Messages, 2 new')
  await expect(corvin.page.getByRole('article')).toHaveText([/Peace to all/])
  await corvin.button('Out of character 1 new').click()
  await expect(corvin.page.getByRole('article')).toHaveText([/away next week/])
  await corvin.open('Reports')
  await corvin.button('Gazette').click()
  await expect(corvin.page.getByRole('article')).toContainText('Peace to all')
  await expect(corvin.page.getByRole('article')).not.toContainText('away next week')
})

test('a treaty is offered, countered, signed, carried out and reported', async ({ server, visit }) => {
  const players = await seat(server, visit, 'brenna', 'ysolde', 'corvin')
  const [brenna, ysolde, corvin] = players

  await test.step('the bargaining', async () => {
    await brenna.open('Messages')
    await brenna.button('Treaties').click()
    await brenna.button('Make an offer').click()
    await brenna.field('To').selectOption('Ysolde the Grey')
    await brenna.field('Title').fill('The [b]Redford[/b] sale')
    await brenna.page.getByRole('group', { name: 'You give' }).getByLabel('Add a province').selectOption('Redford')
    await brenna.page.getByRole('group', { name: 'Ysolde the Grey gives' }).getByLabel('GB', { exact: true }).fill('25')
    await brenna.field('Proclaim it to all').check()
    await brenna.button('Sign and send').click()

    await ysolde.open('Messages, 1 new')
    await ysolde.button('Treaties (1)').click()
    await expect(ysolde.section('Offers')).toContainText('It takes 25 GB, and you have 20.')
    await ysolde.button('Propose other terms').click()
    await ysolde.page.getByRole('group', { name: 'You give' }).getByLabel('GB', { exact: true }).fill('8')
    await ysolde.button('Sign and send').click()
    await brenna.button('Sign').click()
    await expect(ysolde.section('Offers')).toContainText('It is carried out as this phase resolves')
  })

  await test.step('the rules carry it out', async () => {
    for (const player of players) await player.open('Orders')
    await finishPhase(players, /round 2/i)
    await expect(brenna.page.locator('[data-purse]')).toContainText('38 GB')
    await expect(ysolde.page.locator('[data-purse]')).toContainText('12 GB')
  })

  await test.step('it is in the report, and in the gazette for any forum', async () => {
    await brenna.open('Reports')
    await expect(brenna.page.getByRole('article')).toContainText('Gold bars: 38 (+8)')
    await corvin.open('Reports')
    await corvin.button('Gazette').click()
    await expect(corvin.page.getByRole('article')).toContainText('Countess Brenna cedes Redford to Ysolde the Grey.')
    await corvin.button('BBCode').click()
    await expect(corvin.field('As BBCode')).toHaveValue(/The ［b］Redford［\/b］ sale/)

    await corvin.page.emulateMedia({ media: 'print' })
    await expect(corvin.page.getByRole('navigation', { name: 'Views' })).toBeHidden()
    await expect(corvin.page.getByRole('article')).toContainText('the gazette')
  })

  await test.step('the dice are checked in the browser', async () => {
    await brenna.button('Check my dice').click()
    await expect(brenna.page.getByText('2 rolls checked, and none was changed')).toBeVisible()
  })
})

test('a long offer is read whole, and its sender is told of the answer', async ({ server, visit }) => {
  const { campaign, tokens } = server.found({ ...VALE, start: FIRST_ROUND })
  const api = (id) => server.api(tokens.regents[id]).campaign(campaign)
  const text = `${'We shall be friends. '.repeat(40)}So sworn.`
  await api('brenna').command({ type: 'offer', to: 'ysolde', title: 'Amity', text })
  const brenna = new Player(await visit(tokens.regents.brenna))
  await brenna.open('Messages')
  await brenna.button('Treaties').click()
  await expect(brenna.section('Offers')).toContainText(text)

  await api('ysolde').command({ type: 'treaty', act: 'decline', from: 'brenna', to: 'ysolde', number: 1 })
  await expect(brenna.page.getByText('Ysolde the Grey declines an offer')).toBeVisible()
})
