import { AxeBuilder } from '@axe-core/playwright'
import { RecruitingApi } from '@leyline/client'
import { expect, test } from './fixture.ts'
import { named, signUp } from './passkey.ts'
import { Player } from './player.ts'
import { VALE_WITH_BOTS } from './vale.ts'

const PHONE = { viewport: { width: 360, height: 740 } }
const WORDS = '<img src=x onerror=alert(1)> I ran **Roesone** for a year.'

async function audit({ page }: Player): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([])
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0)
}

test('a stranger goes from the public page to a first order and a second device, and to no other seat', async ({
  server,
  visit,
}) => {
  const { campaign, tokens } = server.found(VALE_WITH_BOTS)
  const referee = new Player(await visit(tokens.referee))
  await referee.button('Recruiting').click()
  expect(await referee.page.evaluate(() => location.search)).toBe('?drawer=Recruiting')
  await referee.page.getByLabel('Who may see it').selectOption('listed')
  await referee.page.getByLabel('The pitch').fill('Three powers, **one** valley.')
  await referee.page.reload()
  await referee.button('Save the page').click()
  await expect(referee.field('The page’s address')).toHaveValue(`${server.origin}/p/${campaign}`)

  const stranger = new Player(await visit('', PHONE))
  await stranger.page.goto(server.origin)
  await stranger.section('Public campaigns').getByRole('link', { name: '3 vacant realms' }).click()
  await expect(stranger.page.getByRole('main')).toContainText('Three powers, one valley.')
  await expect(stranger.province('Millbrook')).toBeVisible()
  await expect(stranger.page.getByRole('article')).toContainText('The powers')
  await stranger.button('Apply for Ysolde the Grey').click()
  await stranger.page.getByLabel('Your name').fill('Ann')
  await stranger.page.getByLabel('A few lines').fill(WORDS)
  await audit(stranger)
  await stranger.page.reload()
  await stranger.button('Send the application').dblclick()
  await expect(stranger.page.getByRole('main')).toContainText('The referee has yet to answer.')
  const link = await stranger.field('Your application’s link').inputValue()

  await referee.page.reload()
  await expect(referee.button('Recruiting (1)')).toBeVisible()
  await expect(referee.field('Application of Ann')).toContainText(WORDS)
  await referee.field('Your reply').fill('Welcome aboard')
  await referee.button('Accept').click()
  await expect(referee.field('Application of Ann')).toContainText('yet to take the seat')

  await stranger.page.goto(server.origin)
  await stranger.section('Your applications').getByRole('link').click()
  await expect(stranger.page.getByRole('main')).toContainText('Welcome aboard')
  await stranger.button('Take your seat').click()
  await stranger.begin('Forge a ley line')
  await stranger.pick('Highmoor', 'Greyfen')
  await stranger.save()

  await stranger.open('Devices')
  await stranger.button('Show a code').click()
  const desk = new Player(await visit(''))
  await desk.page.goto(`${server.origin}/pair`)
  await desk.field('Code').fill(await stranger.field('Code').innerText())
  await desk.button('Open my seat').click()
  await expect(desk.page).toHaveURL(`${server.origin}/c/${campaign}/ysolde`)
  await expect(desk.page.getByRole('main')).toContainText(/Highmoor.*Greyfen/)
  await desk.page.goto(`${server.origin}/p/${campaign}`)
  await expect(desk.section('Who plays whom')).toContainText(/Ysolde the Grey.*Ann/s)

  // Signed in, with the seat in an account, the stranger has that seat and no more.
  await signUp(desk.page, server.origin, 'Ann')
  await desk.page.goto(named(link))
  await desk.button('Take your seat').click()
  await desk.button('Add it to my account').click()
  await expect(desk.page.getByText('This seat is only in this browser')).toBeHidden()
  const statusOf = (path) =>
    desk.page.evaluate(async (url) => (await fetch(url)).status, `/api/campaigns/${campaign}${path}`)
  expect(await statusOf('/events?seat=ysolde')).toBe(200)
  for (const seat of ['brenna', 'corvin', 'referee']) {
    for (const path of [`/events?seat=${seat}`, `/summary?seat=ysolde&as=${seat}`, `/recruiting?seat=${seat}`])
      expect([401, 403]).toContain(await statusOf(path))
    await desk.page.goto(named(`${server.origin}/c/${campaign}/${seat}`))
    await expect(desk.page.getByRole('heading')).toHaveText('This browser does not hold that seat')
  }
  await desk.page.goto(named(server.origin))
  await expect(desk.section('Your seats').getByRole('link', { name: VALE_WITH_BOTS.name })).toHaveText([/Ysolde/])
})

test('a player lends the seat for a holiday, takes it back, and steps down', async ({ server, visit }) => {
  const { campaign, tokens } = server.found(VALE_WITH_BOTS)
  await new RecruitingApi({ origin: server.origin, token: tokens.referee }, campaign).setPage({ visibility: 'listed' })
  const player = new Player(await visit(tokens.regents.brenna, PHONE))
  await player.open('Players')
  await player.field('Player’s name').fill('Bea')
  await player.button('Save the name').click()
  await expect(player.section('Who plays whom')).toContainText('Bea')
  await player.page.getByLabel('Stand-in’s name').fill('Sam')
  await player.page.getByLabel('Last day').fill(new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10))
  await player.button('Make their link').click()

  const link = await player.field('Link for your stand-in').inputValue()
  // Trying the link costs the player nothing.
  await player.page.goto(link)
  await player.open('Players')
  const standIn = new Player(await visit(link.split('#')[1]))
  await standIn.open('Players')
  await expect(standIn.page.getByText('You stand in for this seat’s player until')).toBeVisible()
  await expect(standIn.button('Step down')).toHaveCount(0)
  await player.button('End it now').click()
  await expect(standIn.page.getByRole('heading', { level: 1 })).toHaveText('This link no longer works')

  player.page.once('dialog', (dialog) => dialog.accept())
  await player.button('Step down').click()
  await expect(player.section('Your seats')).toContainText('no seat')
  await expect(player.section('Public campaigns')).toContainText('3 vacant realms')
})
