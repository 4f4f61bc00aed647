import { readFile } from 'node:fs/promises'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FENLANDS, Referee } from './world-editor.ts'

test('a dropped table becomes a campaign, and a wizard gives its first order', async ({ server, visit }) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  await referee.drop('fenlands.csv', FENLANDS)
  await expect(referee.total('provinces')).toHaveText('3')
  await expect(referee.total('holdingLevels')).toHaveText('7')
  await expect(referee.page.getByText('1 province with no borders')).toBeVisible()

  await referee.field('What the column Glimmer holds').selectOption('Magic')
  await expect(referee.province('Ashby')).toHaveAccessibleDescription(/3\/4 forest/)
  await referee.field('Match for Cindrefell').getByRole('button', { name: 'Cinderfell' }).click()
  await expect(referee.total('borders')).toHaveText('2')
  await referee.button('Rules').click()
  await referee.field('First phase').selectOption('Round 1')
  expect(await server.api(server.tokens.host).campaigns()).toEqual([])

  const wizard = new Player(await visit(await referee.create('WZ')))
  await wizard.begin('Forge a ley line')
  await wizard.pick('Ashby', 'Cinderfell')
  await wizard.save()
  await expect(wizard.field('Your orders')).toContainText(/Ashby[^]*Cinderfell/)

  await wizard.open('Realms')
  const [download] = await Promise.all([wizard.page.waitForEvent('download'), wizard.button('Scenario').click()])
  expect(await readFile(await download.path(), 'utf8')).toContain('Cinderfell')
})

test('pasted cells that name no province are refused, until that column is pointed out', async ({ server, visit }) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  await referee
    .field('Cells, with their row of headings')
    .fill('Hundred\tLevel\tMagic\nAshby\t3\t4\nBirchmoor\t2\t3\nCinderfell\t1\t5\nDunwold\t4\t1')
  await referee.button('Read the cells').click()
  await expect(referee.page.getByRole('alert')).toContainText(/Pasted cells 1[^]*province/i)
  await expect(referee.button('Create the campaign')).toBeHidden()

  await referee.field('What the column Hundred holds').selectOption('Province')
  await expect(referee.total('provinceLevels')).toHaveText('10')
  await expect(referee.total('holdings')).toHaveText('0')
  await referee.button('Scatter holdings').click()
  await expect(referee.total('holdings')).toHaveText(/^[1-9]/)
})

test('many columns that the game has no use for are folded away, and can still be read', async ({ server, visit }) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  await referee.drop('fens.csv', 'Province,Level,Motto,Saint,Cheese,Glimmer\nAshby,3,Onward,Osyth,blue,4\n')
  const question = referee.field('What the column Glimmer holds')
  await expect(referee.total('provinces')).toHaveText('1')
  await expect(question).toBeHidden()
  await referee.page.getByText('4 columns left out').click()
  await question.selectOption('Magic')
  await expect(referee.province('Ashby')).toHaveAccessibleDescription(/3\/4/)
})

test('a world is drawn by hand on the referee’s own map', async ({ server, visit }) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  const buffer = await referee.page.screenshot()
  await referee.button('Start with an empty sea').click()
  await referee.field('A picture to lay underneath').setInputFiles({ name: 'isles.png', mimeType: 'image/png', buffer })
  await expect(referee.map.locator('image')).toBeVisible()

  await referee.button('Add provinces').click()
  for (const [index, name] of ['Ashby', 'Birchmoor', 'Cinderfell'].entries()) {
    await referee.map.click({ position: { x: 300 + index * 150, y: 300 } })
    await referee.enter('Name', name)
  }
  await referee.enter('Name', 'Ashby')
  await expect(referee.page.getByRole('alert')).toContainText('already a province called "Ashby"')
  await expect(referee.field('Name')).toHaveValue('Cinderfell')
  await referee.button('Borders').click()
  await referee.pick('Birchmoor')
  await referee.enter('Add a sea crossing', 'Ashby')

  await referee.button('Regents').click()
  await referee.button('Add a regent').click()
  await referee.enter('Name', 'The Fen Witch')
  await referee.field('Caster').selectOption('Arcane')
  await referee.field('Played by').selectOption('Bot: passive')
  await referee.button('Select').click()
  await referee.pick('Birchmoor')
  await referee.field('Add a source holding').selectOption('The Fen Witch')

  await referee.button('Ley lines').click()
  await referee.button('Draw a line').click()
  await referee.pick('Birchmoor', 'Cinderfell')
  await referee.enter('Line’s name', 'Mire Road')
  await expect(referee.lines).toHaveCount(1)
  await referee.button('Rules').click()
  await referee.field('Find a figure').fill('ley upkeep')
  await referee.enter('Ley › upkeep', '3')

  await referee.button('Table').click()
  await referee.enter('Level of Ashby', '6')
  await referee.enter('Level of Ashby', '9')
  await referee.button('Undo').click()
  await referee.button('Undo').click()
  await expect(referee.field('Level of Ashby')).toHaveValue('1')
  await referee.button('Redo').click()

  const token = await referee.create('Referee')
  const [{ id }] = await server.api(server.tokens.host).campaigns()
  const { events } = await server.api(token).campaign(id).events()
  expect(events[0]).toMatchObject({
    ruleset: { ley: { upkeep: 3 } },
    regents: [{ name: 'The Fen Witch', bot: 'passive' }],
    provinces: [
      { id: 'Ashby', level: 6, sea: [{ to: 'Cinderfell' }] },
      { id: 'Birchmoor', borders: ['Cinderfell'], holdings: [{ type: 'source', level: 1 }] },
      { id: 'Cinderfell' },
    ],
  })
  const campaign = new Referee(await visit(token))
  await expect(campaign.map.locator('image')).toBeVisible()
  await expect(campaign.lines).toHaveAttribute('data-line', 'Mire Road')
})

test('a running campaign’s armies, wars and trade routes are entered by hand', async ({ server, visit }) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  await referee.drop('fenlands.csv', FENLANDS)
  await referee.pick('Ashby')
  await expect(referee.page.getByText('A route needs a guild here')).toBeVisible()
  await referee.field('Add a guild holding').selectOption('DK')
  for (const market of ['Cinderfell', 'Birchmoor']) await referee.enter('Add a route to…', market)
  await referee.button('Remove the route to Cinderfell').click()
  await referee.field('Occupied by').selectOption('WZ')

  await referee.button('Regents').click()
  await referee.field('Regent').selectOption('WZ')
  await referee.enter('Add a unit in…', 'Birchmoor')
  await referee.field('Kind of unit').selectOption('Knights')
  await referee.enter('Add a unit in…', 'Ashby')
  await referee.enter('Health of the knights in Ashby', '2')
  await referee.button('Remove the infantry in Birchmoor').click()
  await referee.field('Add a war').selectOption('DK')
  await referee.field('Regent').selectOption('DK')
  await expect(referee.button('Remove the war with WZ')).toBeVisible()

  const token = await referee.create('Referee')
  const [{ id }] = await server.api(server.tokens.host).campaigns()
  const [{ regents, provinces }] = (await server.api(token).campaign(id).events()).events
  expect(provinces[0]).toMatchObject({ occupier: 'WZ', routes: [{ regent: 'DK', to: 'Birchmoor' }] })
  expect(regents).toMatchObject([
    { id: 'DK', wars: ['WZ'], units: [] },
    { id: 'WZ', wars: ['DK'], units: [{ kind: 'knights', in: 'Ashby', health: 2 }] },
  ])
})

test('a generated world is explored and rearranged by keyboard and pointer', async ({ server, visit }) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  await referee.field('Provinces').fill('1000')
  await referee.enter('Seed', 'heron')
  await expect(referee.total('provinces')).toHaveText('1,000')
  await referee.button('Table').click()
  const name = await referee.page
    .getByLabel(/^Name of /)
    .first()
    .inputValue()
  await referee.button('Map').click()

  await referee.enter('Find on the map', name)
  await expect(referee.field('Name')).toHaveValue(name)
  const x = async () => Math.round((await referee.province(name).boundingBox()).x)
  const start = await x()
  await referee.map.press('ArrowLeft')
  await expect.poll(x).toBe(start + 60)

  await referee.page.locator('[data-handle]').hover()
  const { x: left, y: top, width, height } = await referee.page.locator('[data-handle]').boundingBox()
  await referee.page.mouse.down()
  await referee.page.mouse.move(left + width / 2 + 15, top + height / 2)
  await referee.page.mouse.up()
  await expect.poll(x).toBeGreaterThan(start + 70)
  await referee.map.press('Control+z')
  await expect.poll(x).toBe(start + 60)
})

test('a world that is saved as a workbook comes back with the same totals', async ({ server, visit }) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  await referee.field('Provinces').fill('1000')
  await referee.enter('Seed', 'otter')
  await expect(referee.total('provinces')).toHaveText('1,000')
  const totals = referee.page.locator('[data-total]')
  const before = await totals.allTextContents()

  const [download] = await Promise.all([referee.page.waitForEvent('download'), referee.button('XLSX workbook').click()])
  const buffer = await readFile(await download.path())
  await referee.button('Start again').click()
  await referee.page
    .getByLabel('Drop files here')
    .setInputFiles({ name: download.suggestedFilename(), mimeType: '', buffer })
  await expect(totals).toHaveText(before)
})
