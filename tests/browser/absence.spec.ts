import { runSqlite } from '../../packages/store/test/sql.ts'
import { leyline } from '../server-process.ts'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

const WORLD = { ...VALE, start: FIRST_ROUND }
const GRANT = { do: 'grant', to: 'corvin', gb: 15 }

test('the referee is asked before a player is thrown out, and what becomes of all that they left', async ({
  server,
  visit,
}) => {
  const { campaign, tokens } = server.found(WORLD)
  const api = (token) => server.api(token).campaign(campaign)
  const referee = new Player(await visit(tokens.referee))
  await referee.button('Seats').click()
  const [ysolde, brenna] = [referee.field('Ysolde the Grey'), referee.field('Countess Brenna')]
  await expect(ysolde).toContainText('link not yet opened')

  await api(tokens.regents.ysolde).describe()
  const asked = referee.page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()))
  await ysolde.getByRole('button', { name: 'New link' }).click()
  expect(await asked).toContain('The old one will stop working')
  await expect(ysolde).toContainText('link in use')
  expect(await api(tokens.regents.ysolde).describe()).toMatchObject({ seat: 'ysolde' })
  await ysolde.getByLabel('Played by').selectOption('Bot: passive')
  await expect(ysolde.getByLabel('Minded for its player')).toBeChecked()

  await api(tokens.regents.brenna).command({ type: 'orders', ...FIRST_ROUND, orders: [GRANT], ready: true })
  await api(tokens.regents.brenna).command({ type: 'offer', to: 'corvin', title: 'A gift', gives: { gb: 1 } })
  await referee.page.reload()
  await referee.button('Seats').click()
  await brenna.getByRole('button', { name: 'New link' }).click()
  await expect(brenna.getByRole('radiogroup')).toHaveText([/Saved orders and bids \(1\)/, /Open offers \(1\)/])
  await brenna.getByRole('radiogroup', { name: 'Saved orders' }).getByLabel('Withdraw').check()
  await referee.button('Make the new link').click()
  await expect(referee.field('Link for Countess Brenna')).toBeVisible()
  await api(tokens.referee).command({ type: 'resolve', ...FIRST_ROUND })
  const { regents } = await api(tokens.referee).summary()
  expect(regents.brenna).toMatchObject({ gb: 30, treaties: { 'A gift': 'offered' } })
})

test('a host with no referee is asked blind, and told when everyone is away', async ({ server, visit }) => {
  const { campaign, tokens } = server.found({ ...WORLD, options: { referee: 'none' } })
  const api = (token) => server.api(token).campaign(campaign)
  await api(tokens.regents.brenna).describe()
  const host = new Player(await visit(tokens.referee))
  await host.open('Host')
  await host.button('Seats').click()
  await host.field('Countess Brenna').getByRole('button', { name: 'Revoke' }).click()
  await expect(host.page.getByRole('radiogroup')).toHaveText([
    /^Saved orders and bids\s+Keep/,
    /^Stances/,
    /^Open offers/,
  ])
  await host.button('Revoke the link').click()
  await expect(host.field('Countess Brenna')).toContainText('link revoked')

  await api(tokens.referee).command({ type: 'clock', settings: { deadline: '1s', misses: 1 } })
  await expect(host.page.getByText('every player is absent. It runs again')).toBeVisible()
  await host.button('Clock').click()
  await host.button('Run it to the next deadline').click()
  await host.seesDate('round 3')
})

test('the home page tells of a review', async ({ server, visit }) => {
  const { campaign, tokens } = server.found({ ...WORLD, options: { review: true } })
  await server
    .api(tokens.referee)
    .campaign(campaign)
    .command({ type: 'resolve', ...FIRST_ROUND })
  const page = await visit(tokens.regents.brenna)
  await expect(page).toHaveURL(/brenna/)
  await page.goto(server.link(tokens.referee))
  await page.getByRole('link', { name: 'Your seats' }).click()
  await expect(page.getByRole('link', { name: 'Countess Brenna' })).toContainText('The referee is reviewing')
  await expect(page.getByRole('link', { name: /^Referee/ })).toContainText('The outcome awaits your review')
})

test('a delayed spectator is told so, and counts down to the deadline as they will see it', async ({
  server,
  visit,
}) => {
  const { tokens } = server.found({ ...WORLD, options: { spectatorDelay: '3h' }, clock: { deadline: '2h' } })
  const page = await visit(tokens.spectator)
  await expect(page.getByText('Spectators see everything 3 hours after it happens')).toBeVisible()
  await page.clock.setFixedTime(Date.now() + (4 * 60 + 31) * 60_000)
  await expect(page.getByRole('timer', { name: 'Deadline' })).toContainText(/^\s*2\d minutes.* left/)
})

test('a roll that is changed in the database fails both the player’s check and the host’s', async ({
  server,
  visit,
}) => {
  const { campaign, tokens } = server.found(WORLD)
  await server
    .api(tokens.referee)
    .campaign(campaign)
    .command({ type: 'resolve', ...FIRST_ROUND })
  async function verdict(seat) {
    const player = new Player(await visit(tokens.regents[seat]))
    await player.open('Reports')
    await player.button('Check my dice').click()
    return player.page.getByRole('main').getByRole('status')
  }
  await expect(await verdict('brenna')).toContainText('none was changed')
  expect(leyline('verify', campaign, '--db', server.db).status).toBe(0)

  await server.kill('SIGTERM')
  const face = '$.check.roll.faces[0]'
  runSqlite(
    server.db,
    `update events set body = json_set(body, '${face}', body ->> '${face}' % 20 + 1)
       where body ->> 'type' = 'initiative-rolled' and body ->> 'regent' = 'brenna'`,
  )
  await server.start()
  await expect(await verdict('brenna')).toContainText('The check fails for 1 seal')
  await expect(await verdict('corvin')).toContainText('none was changed')
  expect(leyline('verify', campaign, '--db', server.db)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/dice of brenna .* show faces that their key does not give: initiative/),
  })
})
