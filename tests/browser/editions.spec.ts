import { readFile } from 'node:fs/promises'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'
import { Referee } from './world-editor.ts'

const PHONE = { viewport: { width: 360, height: 740 } }

const PROVINCES = `Province,Realm,Level,Magic,Law,Temples,Borders
Ashby,Tarn,4,1,DK (2),AB (3),Birchmoor
Birchmoor,Tarn,3,2,DK (1),AB (1),Cinderfell
Cinderfell,Tarn,2,3,DK (0),,
`
const REGENTS = `Id,Name,Bloodline,Class,Gold
DK,Duke Konrad,49,Fighter 7,"22,5"
`

/** Only the countess has a player, so each phase resolves when she is ready. */
function valeUnder(edition, brenna) {
  const { ysolde, corvin } = VALE.regents
  const regents = {
    brenna: { ...VALE.regents.brenna, bloodline: 36, ...brenna },
    ysolde: { ...ysolde, bot: 'passive' },
    corvin: { ...corvin, bot: 'passive' },
  }
  return { ...VALE, edition, start: FIRST_ROUND, regents }
}

test('an import doubts the edition, asks for what is missing, and the season follows the choice', async ({
  server,
  visit,
}) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  await referee.drop('tarn.csv', PROVINCES)
  await expect(referee.total('provinces')).toHaveText('3')
  await referee.drop('regents.csv', REGENTS)
  const doubts = referee.page.getByRole('form', { name: 'Figures to check' })
  await expect(doubts).toContainText('Duke Konrad (49) looks like one of 2e or brcs')

  await referee.field('Edition').selectOption('2e')
  await expect(doubts).toContainText('is at its default of 10 for AB')
  await expect(referee.page.getByText('looks like one of')).toBeHidden()
  await doubts.getByLabel('Bloodline').fill('24')
  await referee.button('Fill in with usual classes').click()
  await expect(doubts).toBeHidden()

  const duke = new Player(await visit(await referee.create('Duke Konrad')))
  await expect(duke.page.locator('[data-purse]')).toContainText('22½ GB')
  await duke.open('Rules')
  await expect(duke.section('In brief')).toContainText('domain, realm or character action')
  await expect(duke.section('Tables')).toContainText('Regency by class')
})

test('a realm action is picked on the map, with its whole cost and the odds of each target', async ({
  server,
  visit,
}) => {
  const { tokens } = server.found(valeUnder('2e', { classes: { fighter: 4 } }))
  const countess = new Player(await visit(tokens.regents.brenna))
  const form = await countess.begin('Rule a holding')
  await countess.pick('Oakhold', 'Millbrook', 'Redford')
  await countess.field('RP added in Redford').fill('11')
  await expect(form).toContainText('Costs 20 RP and 3 GB')
  await expect(form.getByRole('list', { name: 'Targets' }).getByRole('listitem')).toHaveText([
    /Oakhold\s+3 RP and 1 GB\s+55% chance/,
    /Millbrook\s+4 RP and 1 GB\s+55% chance/,
    /Redford\s+13 RP and 1 GB\s+100% chance/,
  ])
  await countess.save()
  await countess.ready()
  await countess.seesDate('round 2')
  await expect(countess.page.locator('[data-purse]')).toHaveText(/10 RP\s*27 GB/)
  await expect(countess.sentence('manages to rule the law holding in Redford')).toBeVisible()
})

test('under brcs a round has its court actions, and the ledger tells of ratings and thirds', async ({
  server,
  visit,
}) => {
  const { tokens } = server.found(valeUnder('brcs', { court: 3, skills: { diplomacy: 5, warcraft: 3, lead: 7 } }))
  const countess = new Player(await visit(tokens.regents.brenna, PHONE))
  await expect(countess.section('Orders')).toContainText('one action, one character action and one court action')
  const form = await countess.begin('Rule a holding')
  await countess.field('Province').selectOption({ label: 'Oakhold' })
  await form.getByRole('checkbox', { name: 'Millbrook' }).check()
  await form.getByRole('checkbox', { name: 'Redford' }).check()
  await expect(form.getByRole('alert')).toContainText('your court has none left')
  await form.getByRole('checkbox', { name: 'Redford' }).uncheck()
  await countess.save()
  for (const next of ['round 2', 'round 3', 'maintenance', 'round 1']) {
    await countess.ready()
    await countess.seesDate(next)
  }
  await countess.open('Domain')
  await countess.page.getByText('Regency collected').first().click()
  await expect(countess.page.getByRole('main')).toContainText('60% of 12 province levels, for a rating of 8')
})

test('homebrew is written, played, saved, refused while in use, and loaded into a new world', async ({
  server,
  visit,
}) => {
  const { tokens } = server.found(valeUnder('5e', { bloodline: 14 }))
  const referee = new Player(await visit(tokens.referee))
  const countess = new Player(await visit(tokens.regents.brenna))
  await referee.button('Homebrew').click()
  await referee.field('Add to the rules').selectOption('Action')
  const entry = referee.page.getByRole('form', { name: 'The action' })
  await referee.field('Title of the action').fill('Hold a <b>feast</b>')
  await referee.field('Where').selectOption('A province that you rule')
  await referee.field('Cost in GB').fill('2 1/2')
  await referee.field('Add an effect').first().selectOption('Move loyalty')
  await referee.field('Steps').fill('d0')
  await expect(entry).toContainText('On success, no. 1:')
  await expect(referee.button('Save')).toBeDisabled()
  await referee.page.reload()
  await referee.field('Steps').fill('1')
  await referee.button('Save').click()
  await expect(entry).toBeHidden()
  await referee.field('Switch off').selectOption('actions.espionage')
  await expect(referee.page.getByRole('group', { name: 'Switched off' })).toContainText('spionage')

  await expect(await countess.begin('Hold a <b>feast</b>')).toBeVisible()
  await countess.pick('Redford')
  await countess.save()
  await referee.button('Remove Hold a <b>feast</b>').click()
  await expect(referee.page.getByRole('alert')).toContainText('Countess Brenna')
  await countess.ready()
  await expect(countess.sentence('Redford rises to high loyalty')).toBeVisible()
  await expect(countess.page.locator('[data-purse]')).toContainText('27½ GB')
  await countess.open('Rules')
  await expect(countess.section('The referee’s own')).toContainText('Switched off')

  const [download] = await Promise.all([
    referee.page.waitForEvent('download'),
    referee.button('Save to a file').click(),
  ])
  const file = {
    name: download.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: await readFile(await download.path()),
  }
  const host = await Referee.atNewCampaign({ server, visit })
  await host.button('Generate').click()
  await host.button('Rules').click()
  await host
    .field('Load from a file')
    .setInputFiles({ ...file, name: 'bad.yaml', buffer: Buffer.from('units: { ogres: { pay: 1 } }') })
  await expect(host.page.getByRole('alert')).toContainText('homebrew › units › ogres › muster')
  await host.field('Load from a file').setInputFiles(file)
  await expect(host.page.getByRole('list', { name: 'Homebrew' })).toContainText('Hold a <b>feast</b>')
})
