import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

const PHONE = { viewport: { width: 360, height: 740 } }
const GRANT = { do: 'grant', to: 'ysolde', gb: 1 }

test('a code takes a seat to a phone, with its plan and its unread marks, until the phone is removed', async ({
  server,
  visit,
}) => {
  const { campaign, tokens } = server.found({ ...VALE, start: FIRST_ROUND })
  await server.api(tokens.regents.corvin).campaign(campaign).command({ type: 'say', to: 'all', text: 'Hear me.' })
  const headers = { authorization: `Bearer ${tokens.regents.brenna}` }
  const memo = async () => (await fetch(`${server.origin}/api/campaigns/${campaign}/memo`, { headers })).text()
  const desk = new Player(await visit(tokens.regents.brenna))
  await desk.open('Plan')
  await desk.button('Try an order').first().click()
  await desk.button('Ply a trade').click()
  await desk.button('Add to the plan').click()
  await expect.poll(memo).toContain('ply-trade')
  await desk.open('Devices')
  await desk.button('Show a code').click()
  const code = await desk.field('Code').innerText()

  const phone = new Player(await visit('', PHONE))
  await phone.page.goto(server.origin)
  await phone.page.getByRole('link', { name: 'enter a code from it' }).click()
  await phone.field('Code').fill('0000')
  await phone.button('Open my seat').click()
  await expect(phone.page.getByRole('alert')).toHaveText('This code is mistyped, used or out of date.')
  await phone.field('Code').fill(code.toLowerCase())
  await phone.button('Open my seat').click()
  await phone.open('Plan')
  await expect(phone.section('Round 1, Spring of year 1')).toContainText('Ply a trade')
  await expect(desk.page.getByText('now has this seat')).toBeVisible()

  const unread = desk.page.getByRole('link', { name: 'Messages, 1 new' })
  await expect(unread).toBeVisible()
  await phone.open('Messages')
  await expect.poll(memo).toContain('read/')
  await desk.page.evaluate(() => dispatchEvent(new Event('focus')))
  await expect(unread).toBeHidden()

  await desk.page.getByRole('button', { name: /^Remove / }).click()
  await expect(phone.page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible()
})

for (const [choice, kept] of [
  ['Combine them', [/Grant/, /Ply a trade/]],
  ['Keep mine', [/Ply a trade/]],
  ['Keep the saved ones', [/Grant/]],
] as const)
  test(`orders written offline do not overwrite another device’s: ${choice}`, async ({ server, visit }) => {
    const { campaign, tokens } = server.found({ ...VALE, start: FIRST_ROUND })
    const phone = new Player(await visit(tokens.regents.brenna, PHONE))
    let hasSignal = true
    let line
    await phone.page.routeWebSocket(/live/, (socket) =>
      hasSignal ? (line = socket).connectToServer() : socket.close(),
    )
    await phone.button('Skip the guide').click()
    await phone.page.reload()
    await phone.begin('Ply a trade')
    hasSignal = false
    await line.close()
    await expect(phone.page.getByText('Reconnecting…')).toBeVisible()
    await phone.button('Save order').click()
    await server
      .api(tokens.regents.brenna)
      .campaign(campaign)
      .command({ type: 'orders', ...FIRST_ROUND, orders: [GRANT] })

    hasSignal = true
    await phone.page.reload()
    await expect(phone.page.getByRole('alert')).toContainText(/not saved.*another device.*Grant/s)
    await phone.button(choice).click()
    await expect(phone.page.getByText('Draft saved')).toBeVisible()
    await expect(phone.field('Your orders').locator('> li')).toHaveText([...kept])
  })
