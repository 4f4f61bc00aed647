import { expect, test } from './fixture.ts'
import { finishPhase, Player } from './player.ts'
import { STRAIT } from './strait.ts'
import { FENLANDS, Referee } from './world-editor.ts'

const { king: KING, queen: QUEEN } = STRAIT.regents

/** A playback then waits to be stepped through. */
const STILL = { reducedMotion: 'reduce' }

function route(player: Player, path: string) {
  return player.page.locator(`[data-route="${path}"]`)
}

test('two players fight a war with a landing from the sea, while a spectator watches', async ({ server, visit }) => {
  const { tokens } = server.found(STRAIT)
  const king = new Player(await visit(tokens.regents.king, STILL))
  const queen = new Player(await visit(tokens.regents.queen, STILL))
  const spectator = new Player(await visit(tokens.spectator, STILL))

  await king.begin('Declare war')
  await king.save()
  const shipless = await king.begin('Move troops')
  await king.pick('Strand')
  await expect(shipless).toContainText('room for 2 more units is lacking')
  await king.button('Cancel').click()
  await king.begin('Name an army and its commander')
  await king.field('Name').fill('The Sea Host')
  await king.field('Commander').selectOption('King Aldous')
  await king.save()
  await king.begin('Muster troops')
  await king.pick('Haven')
  await king.field('Kind of unit').selectOption('galleon')
  await king.save()

  // The queen takes the long way round, which her infantry cannot finish in one round.
  await queen.begin('Move troops')
  await queen.pick('Downs')
  await expect(queen.section('Itinerary')).toContainText('Arrives in round 1, in war move 1')
  await queen.field('By way of').selectOption('Mill')
  await queen.pick('Strand')
  await expect(route(queen, 'Crown Weald Mill Fen Strand Downs')).toBeAttached()
  await expect(queen.section('Itinerary')).toContainText(/Round 1\s*Weald → Mill → Fen → Strand\s*Round 2\s*Downs/)
  await queen.save()
  await expect(route(queen, 'Crown Weald Mill Fen Strand Downs')).toBeAttached()
  await finishPhase([king, queen], 'round 2')

  await queen.open('Domain')
  await expect(queen.section('Armies and fleets')).toContainText('Bound for Downs. Arrives in round 2, in war move 1.')
  await expect(route(queen, 'Strand Downs')).toBeAttached()
  await expect(king.page.locator('[data-route]')).toHaveCount(0)
  await queen.button('Stance').click()
  await queen.field('Stance').selectOption('hold')
  await expect(queen.page.getByText('Intercept in', { exact: true })).toHaveCount(0)
  await queen.save()

  await king.open('Domain')
  const host = king.section('Armies and fleets').getByRole('listitem').filter({ hasText: 'The Sea Host' })
  await expect(host).toContainText(/veteran knights and infantry\s*Commanded by King Aldous/)
  await host.getByRole('button', { name: 'Move' }).click()
  await expect(king.page.getByRole('form', { name: 'Move troops' })).toBeVisible()
  await king.pick('Strand')
  await expect(king.section('Itinerary')).toContainText('Strand by sea')
  await expect(king.section('Itinerary')).toContainText('2 units aboard 1 ship')
  await expect(king.page.getByRole('table', { name: 'Forecast' })).toContainText(/Battle in Strand\s*over 99% to win/)
  await king.save()
  await finishPhase([king, queen], 'round 3')

  const playback = spectator.page.getByRole('group', { name: 'Playback' })
  await expect(playback).toContainText('Round 2 is resolved')
  await spectator.button('Next').click()
  await expect(playback).toContainText(/War move 1\.\s*King Aldous sails with/)
  await expect(spectator.page.locator('[data-movement="Haven Strand"]')).toBeAttached()
  await spectator.button('Next').click()
  await expect(playback).toContainText('King Aldous lands')
  await spectator.button('Next').click()
  await expect(playback).toContainText('King Aldous holds the field')
  await expect(spectator.page.locator('[data-battle="Strand"] .die')).toHaveCount(3)
  await spectator.button('Next').click()
  await expect(spectator.page.locator('[data-movement="Strand Downs"]')).toBeAttached()
  await spectator.button('Skip').click()
  await expect(spectator.province('Strand')).toHaveAccessibleDescription(/blockaded by King Aldous.*1 ship of King/)

  await spectator.open('History')
  await spectator.page.getByText('Battle report').click()
  const attack = spectator.page.getByRole('table', { name: 'Attack' })
  await expect(attack).toContainText(/Every roll has .*commander \+1/)
  const knights = attack.getByRole('row').filter({ hasText: 'Knights no. 1' })
  await expect(knights).toContainText('The Sea Host · veteran +1 and landing −1')
  const [, face, added, total, left] = await knights.getByRole('cell').allInnerTexts()
  expect(face).toMatch(/^[1-6]$/)
  expect(Number(face) + Number(added)).toBe(Number(total))
  expect(left).toBe('100% → 75%')
  await spectator.moment('holds the field').click()
  await expect(spectator.page.locator('[data-battle="Strand"]')).toBeAttached()
  await expect(spectator.page.getByRole('group', { name: 'Timeline' })).toContainText('round 2, war move 1')
})

test('a hidden army is in no forecast, and leaves a report once it has been met', async ({ server, visit }) => {
  const regents = {
    king: { ...KING, wars: ['queen'], units: ['infantry', 'caravel'].map((kind) => ({ kind, in: 'Haven' })) },
    queen: { ...QUEEN, units: [{ kind: 'knights', in: 'Strand' }] },
  }
  const { tokens } = server.found({ ...STRAIT, options: { war: 'full', armies: 'hidden' }, regents })
  const king = new Player(await visit(tokens.regents.king, STILL))
  await king.begin('Move troops')
  await king.pick('Strand')
  await expect(king.section('Itinerary')).toContainText('Arrives in round 1')
  await expect(king.page.getByRole('table', { name: 'Forecast' })).toHaveCount(0)
  await expect(king.page.locator('[data-army="queen"]')).toHaveCount(0)
  await king.save()
  await finishPhase([king, new Player(await visit(tokens.regents.queen))], 'round 2')

  await expect(king.page.locator('[data-army="queen"]')).toHaveAttribute('data-reported', 'turn 1')
  await king.pick('Strand')
  await expect(king.section('Province of Strand')).toContainText(/knights.*As seen in round 1 of turn 1/)
})

test('the referee enters the result of a battle that was fought at the table', async ({ server, visit }) => {
  const regents = {
    king: { ...KING, wars: ['queen'], units: [{ kind: 'knights', in: 'Downs' }] },
    queen: QUEEN,
  }
  const { tokens } = server.found({ ...STRAIT, options: { war: 'full', review: true }, regents })
  const king = new Player(await visit(tokens.regents.king))
  const referee = new Player(await visit(tokens.referee))
  await king.begin('Move troops')
  await king.pick('Crown')
  await king.save()
  await king.ready()
  await new Player(await visit(tokens.regents.queen)).ready()

  const battles = referee.page.getByRole('list', { name: 'Battles' })
  await expect(battles).toContainText('King Aldous holds the field')
  await referee.button('Enter a result').click()
  await battles.getByLabel('Victor').selectOption('Queen Berrit')
  await battles.getByLabel('Infantry no. 1').selectOption('lost')
  await referee.button('Use this result').click()
  await expect(referee.page.getByText('some of the victor’s side must survive')).toBeVisible()
  await battles.getByLabel('Infantry no. 1').selectOption('50%')
  await referee.page.reload()
  await battles.getByLabel('Knights no. 1').selectOption('25%')
  await referee.button('Use this result').click()
  await expect(battles).toContainText('Queen Berrit holds the field')
  referee.page.once('dialog', (dialog) => dialog.accept())
  await referee.button('Publish').click()

  await king.seesDate('round 2')
  await king.page.getByText('Battle report').click()
  await expect(king.page.getByRole('table', { name: 'Attack' })).toContainText('100% → 25%')
  await expect(king.page.getByRole('table', { name: 'Defence' })).toContainText('100% → 50%')
  await expect(king.page.getByText('no dice were rolled')).toBeVisible()
})

test('three regents sign one alliance, which opens their borders', async ({ server, visit }) => {
  const regents = { ...STRAIT.regents, earl: { name: 'Earl Cole', gb: 9, units: [{ kind: 'scouts', in: 'Mill' }] } }
  const provinces = { ...STRAIT.provinces, Mill: { ...STRAIT.provinces.Mill, ruler: 'earl' } }
  const { tokens } = server.found({ ...STRAIT, provinces, regents })
  const players: Player[] = []
  for (const id of ['king', 'queen', 'earl']) {
    const player = new Player(await visit(tokens.regents[id], STILL))
    await player.open('Messages')
    await player.page.getByRole('button', { name: /^Treaties/ }).click()
    players.push(player)
  }
  const [king, queen, earl] = players
  await king.button('Make an offer').click()
  await king.field('To').selectOption('Queen Berrit')
  await king.field('Add another party').selectOption('Earl Cole')
  await king.field('Title').fill('The League')
  await king.field('Become allies').check()
  await king.field('Add a pledge').selectOption('Earl Cole to Queen Berrit')
  await king.page
    .getByRole('group', { name: 'Earl Cole gives Queen Berrit' })
    .getByLabel('GB', { exact: true })
    .fill('3')
  await king.button('Sign and send').click()

  const card = (player: Player) => player.page.getByRole('article', { name: 'The League' })
  await expect(card(queen)).toContainText('Earl Cole pays Queen Berrit 3 GB.')
  await queen.button('Sign').click()
  await expect(card(earl)).toContainText('Still to sign: Earl Cole.')
  await earl.button('Sign').click()
  await expect(card(king)).toContainText('Until then any party may step back')
  for (const player of players) await player.open('Orders')
  await finishPhase(players, 'round 2')
  await earl.begin('Move troops')
  await earl.pick('Crown')
  await expect(earl.section('Itinerary')).toContainText('Weald → Crown')
})

test('a world that is founded in the browser has full war, and an older scenario keeps its own', async ({
  server,
  visit,
}) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  const war = referee.field('War').locator(':checked')
  await referee.drop('fenlands.csv', FENLANDS)
  await referee.button('Rules').click()
  await expect(war).toContainText('Full')
  await referee.button('Undo').click()
  await referee.drop('strait.json', JSON.stringify({ ...STRAIT, options: {} }))
  await referee.button('Rules').click()
  await expect(war).toContainText('Simple')

  await referee.field('War').selectOption({ label: 'Full: terrain, ships and stances' })
  await referee.button('Regents').click()
  await referee.page
    .getByRole('button', { name: /King Aldous/ })
    .first()
    .click()
  const knights = referee.page.getByRole('group', { name: 'knights in Haven' })
  await knights.getByLabel('Its army').fill('The Guard')
  await knights.getByLabel('Its army').press('Enter')
  await referee.field('Commander of The Guard').selectOption('King Aldous')
  await referee.field('Kind of unit').selectOption('Galleon')
  await referee.enter('Add a unit in…', 'Haven')
  const king = new Player(await visit(await referee.create('King Aldous')))
  await king.open('Domain')
  await expect(king.section('Armies and fleets')).toContainText(
    /The Guard,\sveteran knights\s*Commanded by King Aldous/,
  )
  await expect(king.section('Armies and fleets')).toContainText(/galleon\s*Room for 3 units/)
})
