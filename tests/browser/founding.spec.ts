import { expect, test } from './fixture.ts'
import { FENLANDS, Referee } from './world-editor.ts'

/** The server acts on the next such request, and its answer never arrives. */
function loseReply(page, url) {
  return page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 })
}

test('a lost reply founds one campaign, whose picture can be sent again, and which the host can delete', async ({
  server,
  visit,
}) => {
  const host = await Referee.atNewCampaign({ server, visit })
  const { page } = host
  const campaigns = () => server.api(server.tokens.host).campaigns()
  const picture = { name: 'fens.png', mimeType: 'image/png', buffer: await page.screenshot() }
  await host.drop('fenlands.csv', FENLANDS)
  await host.field('A picture to lay underneath').setInputFiles(picture)
  await expect(host.map.locator('image')).toBeVisible()
  await loseReply(page, '**/api/campaigns')
  await host.button('Create the campaign').click()
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached')

  await page.reload()
  await host.enter('Campaign’s name', 'Second thoughts')
  await host.button('Create the campaign').click()
  await expect(page.getByRole('alert')).toContainText('has founded Fenlands')
  await host.button('Undo').click()
  await page.route('**/map?*', (route) => route.abort(), { times: 1 })
  const token = await host.create('Referee')
  expect(await campaigns()).toHaveLength(1)
  await host.button('Send the picture again').click()
  await expect(page.getByRole('alert')).toBeHidden()

  const referee = new Referee(await visit(token))
  await expect(referee.map.locator('image')).toBeVisible()
  await referee.open('Referee')
  await referee.button('Campaign').click()
  await referee.page.getByText('A picture under the map').click()
  await referee.enter('Width', '700')
  await expect(referee.map.locator('image')).toHaveAttribute('width', '700')
  referee.page.once('dialog', (dialog) => dialog.accept())
  await referee.button('Remove the picture').click()
  await expect(referee.map.locator('image')).toBeHidden()
  await referee.field('A picture to lay underneath').setInputFiles(picture)
  await expect(referee.map.locator('image')).toBeVisible()

  await page.goto(server.origin)
  await host.button('Delete Fenlands').click()
  await expect(host.button('Delete for good')).toBeDisabled()
  await host.enter('To go on, type the campaign’s name', 'Fenlands')
  await expect(page.getByText('No campaign has been founded yet')).toBeVisible()
  expect(await campaigns()).toEqual([])
})

test('the editor keeps the work so far through answers, renamings, bad figures and other tabs', async ({
  server,
  visit,
}) => {
  const host = await Referee.atNewCampaign({ server, visit })
  const { page } = host
  const newTab = async () => {
    const tab = new Referee(await page.context().newPage())
    await tab.page.goto(`${server.origin}/new`)
    return tab
  }
  const other = await newTab()
  await expect(other.page.getByText('Bring your own')).toBeVisible()
  await host.drop('fenlands.csv', FENLANDS)
  await host.enter('Campaign’s name', 'The Long Fen')

  await host.button('Table').click()
  await host.field('Filter by name or realm').fill('b')
  await host.field('Name of Ashby').fill('Oak')
  await page.keyboard.press('Tab')
  await page.keyboard.type('Weald\n')
  await expect(host.field('Realm of Oak')).toHaveValue('Weald')
  await expect(host.field('Realm of Birchmoor')).toHaveValue('Tarn')
  for (const [typed, fault] of [
    ['', 'a number'],
    ['1.5', 'a whole number'],
    ['-2', '0 or more'],
  ]) {
    await host.enter('Level of Oak', typed)
    await expect(host.field('Level of Oak')).toHaveAccessibleDescription(`This must be ${fault}. It was not changed.`)
    await expect(host.field('Level of Oak')).toHaveValue('3')
  }
  await host.field('What the column Glimmer holds').selectOption('Magic')
  await host.drop('lines.csv', 'Regent,Line,Path\nWZ,Mire Road,"Oak, Birchmoor"')
  await expect(host.total('leyLines')).toHaveText('1')
  await host.field('Filter by name or realm').clear()
  await expect(host.field('Magic of Cinderfell')).toHaveValue('5')
  await expect(host.field('Campaign’s name')).toHaveValue('The Long Fen')
  await host.button('Open Oak').click()
  await host.button('Remove the border with Birchmoor').click()
  await expect(page.getByText('Mire Road has a gap')).toBeVisible()
  await host.button('Overview').click()

  const twin = await newTab()
  await twin.enter('Campaign’s name', 'The Wide Fen')
  await expect(host.field('Campaign’s name')).toHaveValue('The Wide Fen')
  await twin.page.close()

  await other.button('Start with an empty sea').click()
  await other.button('Table').click()
  await other.button('Add a province').click()
  await other.button('Create the campaign').click()
  await expect(other.page.getByRole('alert')).toContainText('no regents')
  await Promise.all([page.reload(), other.page.reload()])
  await expect(host.total('provinces')).toHaveText('3')
  await other.button('Start again').click()
  await expect(other.total('provinces')).toHaveText('1')
  other.page.once('dialog', (dialog) => dialog.accept())
  await other.button('Start again').click()
  await expect(other.field('Unfinished worlds').getByRole('button')).toHaveCount(1)
  await other.button('Continue The Wide Fen').click()
  await expect(other.total('provinces')).toHaveText('3')
})
