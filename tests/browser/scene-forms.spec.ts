import { expect, test } from './fixture.ts'
import { Player } from './player.ts'

const PHONE = { viewport: { width: 360, height: 680 } }
const DRUID = { tradition: 'druid', gifted: true, skills: { elder: 2 } }
const WREN = {
  tradition: 'live-action',
  schools: { battle: 1 },
  skills: ['read-magic', 'ritual-magic'],
  items: { scroll: { kind: 'scroll', spell: 'ruin-bolt' }, rite: { kind: 'ritual' } },
}

async function openField(page) {
  await page.getByRole('link', { name: 'Open the field screen' }).click()
  await expect(page.locator('[data-signal]')).toContainText('All sent')
  return new Player(page)
}

test('a sheet and a spell keep what was typed, and save only that', async ({ server, visit }) => {
  const { tokens } = server.found({ characters: { wren: WREN } })
  const referee = new Player(await visit(tokens.referee))
  const { page } = referee
  const another = (list) => page.getByRole('group', { name: list }).getByLabel('Another').last()

  await referee.button('+ New character').click()
  await referee.field('Name').fill('Ada')
  await referee.field('Wisdom modifier').selectText()
  await page.keyboard.type('-2')
  await another('Items').fill('Brass lamp')
  await referee.field('Level').clear()
  await expect(referee.field('Level')).toHaveAccessibleDescription('This must be a number.')
  await expect(referee.button('Save the sheet')).toBeDisabled()
  await referee.field('Level').fill('2')
  await referee.open('Referee')
  await page.goBack()
  await page.reload()
  await expect(another('Items')).toHaveValue('Brass lamp')
  await referee.button('Save the sheet').click()
  await expect(referee.section('Ada')).toContainText('Carries: Brass Lamp')
  await referee.field('Points').fill('-3')
  await expect(referee.button('Wound')).toBeDisabled()
  await referee.button('Edit the sheet').click()
  await expect(referee.field('Wisdom modifier')).toHaveValue('-2')
  await referee.button('Cancel').click()

  await referee.button('Wren').click()
  await referee.button('Edit the sheet').click()
  await another('Items').fill('Salt')
  await another('Items').press('Enter')
  const wren = await openField(await visit(tokens.characters.wren, PHONE))
  await wren.button('Items').click()
  await wren.page.getByRole('button', { name: 'Ruin Bolt' }).click()
  await wren.button('Cast').click()
  await expect(referee.button('Remove Scroll')).toBeHidden()
  await referee.button('Save the sheet').click()
  await expect(referee.section('Wren')).toContainText('Carries: Rite, Salt.')
  await expect(referee.section('Wren').getByRole('table')).toContainText(String(new Date().getFullYear()))

  const book = page.locator('details', { hasText: 'Live-action mage (' })
  const helpful = page.getByLabel('Helpful, so no defence stops it')
  await book.locator('summary').click()
  await referee.button('Edit Staunch').click()
  await expect(helpful).toBeChecked()
  await referee.button('Cancel').click()
  await referee.button('Write a new spell').click()
  await referee.field('Name').fill('Dazzle')
  await page.reload()
  await referee.button('Save the spell').click()
  await referee.button('Edit Dazzle').click()
  await expect(referee.field('School').locator(':checked')).toHaveText('Aura')
  await expect(helpful).not.toBeChecked()

  await wren.button('Ask the referee to oversee it').click()
  await referee.field('What you tell them').fill('Wait for dusk.')
  await page.reload()
  await referee.button('Its conditions are not met').click()
  await expect(wren.page.getByRole('alert')).toContainText(/conditions are not met\.\s+The referee: Wait for dusk\./)
  await wren.button('Understood').click()
  await expect(wren.page.getByRole('alert')).toBeHidden()
  await wren.button('Ledger').click()
  await expect(wren.page.getByText('Wait for dusk.')).toBeVisible()
})

test('a leader sees a helper’s wound, and the referee ends and passes only what is meant', async ({
  server,
  visit,
}) => {
  const rune = { spell: 'leech-stave', on: 'person' }
  const { tokens } = server.found({
    provinces: { Ash: { ruler: 'mira' } },
    regents: { mira: {} },
    leyCircles: { Ash: 6 },
    characters: {
      tam: { ...DRUID, spells: { 'green-again': 1 }, runes: [rune, { ...rune, greatest: true }] },
      nessa: { ...DRUID, end: 0 },
      ione: { tradition: 'mystic', in: 'Ash', manaDice: 0, spells: ['gust'] },
    },
    scenes: [{ title: 'At the ford', present: ['tam', 'nessa'] }],
  })
  const referee = new Player(await visit(tokens.referee))
  const tam = new Player(await visit(tokens.characters.tam, PHONE))
  const nessa = new Player(await visit(tokens.characters.nessa))
  await referee.open('Referee')
  await referee.field('Kind of ruling').selectOption('Give or take RP and gold')
  await referee.field('GB, + or −').pressSequentially('-4')
  await expect(referee.field('GB, + or −')).toHaveValue('-4')
  await referee.open('Scenes')

  await tam.button('Trigger').last().click()
  await expect(tam.button('Trigger')).toHaveCount(1)
  await expect(tam.page.getByRole('group', { name: 'Runes in waiting' })).not.toContainText('greatest')
  await tam.page.getByRole('group', { name: 'Helpers' }).getByLabel('Nessa').check()
  await tam.button('Ask them to help').click()
  await nessa.button('Agree').click()
  const death = tam.page.getByRole('row', { name: 'Nessa dies' })
  await expect(death).toHaveText(/dies\s*0%/)
  await referee.button('Nessa').click()
  await referee.field('Points').fill('29')
  await referee.field('Points').press('Enter')
  await referee.button('Wound').click()
  await expect(death).toHaveText(/dies\s*[1-9]/)
  const question = tam.page.waitForEvent('dialog').then(async (dialog) => (await dialog.dismiss(), dialog.message()))
  await tam.button('Cast').click()
  expect(await question).toContain('chance of killing a caster')
  await tam.button('Cancel the call').click()
  await expect(nessa.button('Withdraw')).toBeHidden()

  await referee.button('Ione').click()
  await referee.section('Between scenes').getByRole('button', { name: 'Pass time' }).click()
  await referee.page.getByText('Rest and study').click()
  await referee.button('Sleep for eight hours').click()
  await expect(referee.section('Ione')).toContainText('Ione loses 1 HP to spells held without mana.')
  await expect(referee.section('Ione')).toContainText('Ione sleeps at a d6 well, and regains 1 mana die.')

  await referee.page.getByText('Direct the scene').click()
  await referee.field('What comes of it').fill('They part.')
  await referee.field('For the domain of').selectOption({ index: 1 })
  await referee.field('For the domain of').selectOption('Nobody')
  await referee.field('GB, + or −').fill('5')
  await referee.field('GB, + or −').press('Enter')
  await referee.page.reload()
  await referee.page.getByText('Direct the scene').click()
  await expect(referee.page.getByText('nobody gains or loses these')).toBeVisible()
  await referee.button('End the scene').click()
  await expect(referee.section('Scenes gone by')).toContainText('They part.')
})
