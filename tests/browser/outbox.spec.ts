import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { leyline } from '../server-process.ts'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE, VALE_WITH_BOTS } from './vale.ts'
import { Referee } from './world-editor.ts'

function found(server, more = {}) {
  const { campaign, tokens } = server.found({ ...VALE, start: FIRST_ROUND, ...more })
  const api = (seat) => server.api(tokens.regents[seat] ?? tokens[seat]).campaign(campaign)
  const logged = async (type) => (await api('referee').events()).events.filter((event) => event.type === type)
  return { campaign, tokens, api, logged }
}

/** Two clicks on one spot, as a person makes them. The page's own clock stands still between them, however slow the machine. */
async function doubleClick(page, button, between = async () => undefined) {
  await button.click({ trial: true })
  const { x, y, width, height } = await button.boundingBox()
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000))
  await page.mouse.click(x + width / 2, y + height / 2)
  await between()
  await page.clock.runFor(400)
  await page.mouse.click(x + width / 2 + 2, y + height / 2 + 1)
  await page.clock.resume()
}

async function secondTab({ page }: Player): Promise<Player> {
  const other = await page.context().newPage()
  await other.goto(page.url())
  return new Player(other)
}

test('a double click acts once, though the server has answered the first', async ({ server, visit }) => {
  const { tokens, api, logged } = found(server, { clock: { deadline: '3d' } })
  const orders = ['Oakhold', 'Millbrook', 'Redford'].map((place) => ({ do: 'decree', text: `For ${place}` }))
  await api('brenna').command({ type: 'orders', ...FIRST_ROUND, orders })
  for (const seat of ['ysolde', 'corvin'])
    for (const phase of ['round-1', 'round-2'])
      await api(seat).command({ type: 'orders', turn: 1, phase, orders: [], ready: true })
  const [brenna, referee] = [new Player(await visit(tokens.regents.brenna)), new Player(await visit(tokens.referee))]
  for (const { page } of [brenna, referee]) await page.clock.install()

  const listed = brenna.field('Your orders').getByRole('listitem')
  await doubleClick(brenna.page, brenna.button('Remove').first(), () => expect(listed).toHaveCount(2))
  await doubleClick(brenna.page, brenna.button('I am ready'), () => brenna.seesDate(/round 2/i))
  await expect(brenna.button('I am ready')).toBeEnabled()
  expect(
    (await logged('orders-saved')).filter(({ regent }) => regent === 'brenna').map(({ orders }) => orders.length),
  ).toEqual([3, 2, 2])

  referee.page.on('dialog', (dialog) => dialog.accept())
  await doubleClick(referee.page, referee.button('Resolve now'), () => referee.seesDate(/round 3/i))
  await referee.button('Clock').click()
  const extensions = async () => (await logged('deadline-set')).filter(({ cause }) => cause === 'extension').length
  const extend = referee.page.getByRole('button', { name: /^Extend/ })
  await doubleClick(referee.page, extend, () => expect.poll(extensions).toBe(1))
  await expect(extend).toBeEnabled()
  expect([await extensions(), (await api('referee').summary()).phase]).toEqual([1, 'round-3'])

  await extend.click()
  await expect.poll(extensions).toBe(2)
})

test('what is sent in an outage waits in one outbox, across views, tabs and visits', async ({ server, visit }) => {
  const { tokens, logged } = found(server)
  const brenna = new Player(await visit(tokens.regents.brenna))
  const waiting = brenna.section('Waiting to be sent').getByRole('listitem')
  const offer = async (title) => {
    await brenna.button('Make an offer').click()
    await brenna.field('To').selectOption('Ysolde the Grey')
    await brenna.field('Title').fill(title)
    await brenna.field('Promises in words').fill('Friendship')
  }
  await brenna.open('Messages')
  await brenna.field('Your words').fill('Peace to all.')
  const other = await secondTab(brenna)
  await other.field('Your words').press('End')
  await other.field('Your words').pressSequentially(' Mostly.')
  await expect(brenna.field('Your words')).toHaveValue('Peace to all. Mostly.')

  await server.kill()
  await expect(brenna.page.getByText('Reconnecting…')).toBeVisible()
  await brenna.button('Proclaim').click()
  await brenna.button('Treaties').click()
  await offer('Withdrawn')
  await brenna.button('Sign and send').click()
  await waiting.filter({ hasText: 'Withdrawn' }).getByRole('button', { name: 'Cancel' }).click()
  await expect(brenna.field('Title')).toHaveValue('Withdrawn')
  await brenna.field('Title').fill('Signed')
  await brenna.button('Sign and send').click()
  await offer('Half written')
  await brenna.button('Letters').click()
  await expect(waiting).toHaveText([/A proclamation: “Peace to all. Mostly.”/, /An offer to Ysolde the Grey: “Signed”/])
  for (const tab of [brenna, other]) await expect(tab.field('Your words')).toHaveValue('')
  await expect(other.section('Waiting to be sent').getByRole('listitem')).toHaveCount(2)

  const address = brenna.page.url()
  await other.page.close()
  await brenna.page.goto('about:blank')
  await server.start()
  await brenna.page.goto(address)
  await brenna.button('Treaties').click()
  await expect(brenna.section('Offers').getByRole('article')).toHaveText([/Signed/])
  await expect(brenna.field('Title')).toHaveValue('Half written')
  expect((await logged('said')).map(({ text }) => text)).toEqual(['Peace to all. Mostly.'])
  expect(await logged('treaty-offered')).toHaveLength(1)
})

test('a letter that is refused after its form has gone comes back, and says so', async ({ server, visit }) => {
  const { tokens, api, logged } = found(server)
  const brenna = new Player(await visit(tokens.regents.brenna))
  let hasSignal = true
  const sockets = []
  await brenna.page.routeWebSocket(/live/, (socket) =>
    hasSignal ? sockets.push(socket) && socket.connectToServer() : socket.close(),
  )
  await brenna.page.reload()
  await brenna.open('Messages')
  await brenna.field('Your words').fill('First')
  hasSignal = false
  await sockets.at(-1).close()
  await expect(brenna.page.getByText('Reconnecting…')).toBeVisible()
  await brenna.button('Proclaim').click()
  await brenna.field('Your words').fill('Second')
  await brenna.button('Proclaim').click()
  await brenna.open('Orders')
  await api('referee').command({ type: 'rewind', ...FIRST_ROUND })
  hasSignal = true

  const refused = brenna.page.getByRole('alert', { name: 'Not sent' }).getByRole('listitem')
  await expect(refused).toHaveText([/First.*was rewound.*back in its form/s, /Second.*was rewound/s])
  await refused.getByRole('button', { name: 'Send again' }).click()
  await refused.getByRole('button', { name: 'Understood' }).click()
  await brenna.open('Messages')
  await expect(brenna.field('Your words')).toHaveValue('First')
  await expect.poll(async () => (await logged('said')).map(({ text }) => text)).toEqual(['Second'])
})

test('a page that is open while an older export is restored loads afresh', async ({ server, visit }) => {
  const { campaign, tokens, api } = found(server)
  const file = join(server.folder, 'older.jsonl')
  writeFileSync(file, leyline('export', campaign, '--db', server.db).stdout)
  await api('ysolde').command({ type: 'say', to: 'all', text: 'Never said' })
  const brenna = new Player(await visit(tokens.regents.brenna))
  let hasSignal = true
  await brenna.page.routeWebSocket(/live/, (socket) => (hasSignal ? socket.connectToServer() : socket.close()))
  await brenna.page.reload()
  await brenna.open('Messages')
  await brenna.field('Your words').fill('Half written')
  await expect(brenna.page.getByRole('article')).toHaveText([/Never said/])

  hasSignal = false
  await server.kill()
  for (const ending of ['', '-wal', '-shm']) rmSync(server.db + ending, { force: true })
  expect(leyline('restore', file, '--db', server.db).status).toBe(0)
  await server.start()
  for (const text of ['One', 'Two']) await api('corvin').command({ type: 'say', to: 'all', text })
  hasSignal = true
  await expect(brenna.page.getByRole('article')).toHaveText([/Two/, /One/])
  await expect(brenna.field('Your words')).toHaveValue('Half written')
})

test('a notice leads to what it tells of, and an answer reaches all whom it should', async ({ server, visit }) => {
  const { tokens, api, logged } = found(server, { options: { review: true } })
  const brenna = new Player(await visit(tokens.regents.brenna))
  const see = (words) =>
    brenna.page.getByRole('log').locator('p', { hasText: words }).getByRole('link', { name: 'See' }).click()
  await brenna.open('Messages')
  await brenna.button('New letter').click()
  for (const name of ['Ysolde', 'The referee']) await brenna.page.getByRole('checkbox', { name }).check()
  await brenna.button('Begin').click()
  await brenna.field('Your words').fill('Be our witness.')
  await brenna.button('Send in private').click()
  await expect.poll(() => logged('said')).toMatchObject([{ to: ['ysolde', 'referee'] }])

  await api('corvin').command({ type: 'offer', to: 'brenna', title: 'Pact', text: 'Friends' })
  await see('An offer from Corvin')
  await brenna.button('Make an offer').click()
  await brenna.field('To').selectOption('Ysolde the Grey')
  await brenna.field('Title').fill('Half written')
  brenna.page.once('dialog', (dialog) => dialog.dismiss())
  await brenna.button('Propose other terms').click()
  await expect(brenna.field('Title')).toHaveValue('Half written')

  await api('referee').command({ type: 'resolve', ...FIRST_ROUND })
  await expect(brenna.section('Offers')).toContainText('Treaties wait until the referee has published')
  await expect(brenna.section('Offers').getByRole('button')).toHaveCount(0)
  await api('corvin').command({ type: 'say', to: ['brenna'], text: 'Well?' })
  await see('A letter from Corvin')
  await expect(brenna.section('Corvin Blackreed')).toContainText('Well?')

  await api('referee').command({ type: 'end' })
  await brenna.page.getByRole('button', { name: /^Treaties/ }).click()
  await expect(brenna.section('Offers')).toContainText('The campaign has ended.')
  await expect(brenna.page.getByRole('main').getByRole('button', { name: /Sign|Decline|offer/ })).toHaveCount(0)
})

/** Each of the referee's forms: the way to it, what is typed where, its button, and the event that it makes. */
const DESK_FORMS = [
  ['Story', 'Era', 'MR', 'Set the calendar', 'calendar-set'],
  ['Story', 'What happened', 'Millbrook burns.', 'Add the entry', 'annal-written'],
  ['Story', 'Headline', 'Roads at last', 'Post the gazette', 'gazette-posted'],
  ['Inbox', 'GB to keep', '7', 'Instruct', 'bot-instructed'],
  ['Homebrew', 'Title of the action', 'Hold a fair', 'Save', 'ruleset-changed'],
  ['Edit the world', 'Reason, for the chronicle', 'A new name', 'Apply 1 change', 'campaign-renamed'],
  ['Pages', 'Description, in Markdown', 'A just ruler.', 'Save', 'page-written'],
  ['Pages', 'Secret notes, which no player sees', 'A liar.', 'Keep the notes', 'note-written'],
]

async function openForm(referee, place, label) {
  await (place === 'Pages' ? referee.open(place) : referee.button(place).click())
  if (place === 'Inbox') await referee.field('Bot').selectOption('ysolde')
  if (place === 'Homebrew') await referee.field('Add to the rules').selectOption('Action')
  if (place === 'Edit the world') await referee.enter('Campaign’s name', 'The Dale')
  if (place === 'Pages') await referee.page.getByRole('link', { name: 'Countess Brenna', exact: true }).click()
  if (label.startsWith('Description')) await referee.button('Edit').click()
}

for (const [place, label, text, verb, event] of DESK_FORMS)
  test(`“${label}” outlives a reload and an outage, shows in a second tab, and acts once`, async ({
    server,
    visit,
  }) => {
    const { tokens, logged } = found(server, VALE_WITH_BOTS)
    const before = (await logged(event)).length
    const referee = new Referee(await visit(tokens.referee))
    await referee.page.clock.install()
    await openForm(referee, place, label)
    await referee.field(label).fill(text)
    await expect(referee.page).toHaveURL({ Inbox: /bot=/, Pages: /page=/ }[place] ?? /drawer=/)
    const other = await secondTab(referee)
    await referee.page.reload()
    for (const tab of [referee, other]) await expect(tab.field(label)).toHaveValue(text)

    await server.kill()
    await expect(referee.page.getByText('Reconnecting…')).toBeVisible()
    await doubleClick(referee.page, referee.button(verb))
    const waiting = (tab) => tab.section('Waiting to be sent').getByRole('listitem')
    for (const tab of [referee, other]) await expect(waiting(tab)).toHaveCount(1)
    await server.start()
    for (const tab of [referee, other]) await expect(waiting(tab)).toHaveCount(0)
    expect(await logged(event)).toHaveLength(before + 1)
    for (const tab of [referee, other]) await expect(tab.page.getByRole('alert')).toBeHidden()
  })
