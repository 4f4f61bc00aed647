import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

const RULE = { do: 'rule-holding', in: 'Redford', type: 'law', rp: 9 }
const FORGE = { do: 'forge-ley-line', path: ['Highmoor', 'Thornwick'], name: 'Whisperway' }
const RISE = 'law holding in Redford rises to level 2'

function vale(server, changes = {}) {
  const { campaign, tokens } = server.found({ ...VALE, start: FIRST_ROUND, ...changes })
  const seat = (id) => server.api(tokens.regents[id] ?? tokens[id] ?? server.tokens[id]).campaign(campaign)
  async function play(orders = {}) {
    const { turn, phase } = await seat('referee').summary()
    for (const id of Object.keys(VALE.regents))
      await seat(id).command({ type: 'orders', turn, phase, orders: orders[id] ?? [], ready: true })
  }
  return { tokens, seat, play }
}

test('history is searched, compared and charted, through a rewind', async ({ server, visit }) => {
  const { tokens, seat, play } = vale(server)
  await play({ brenna: [RULE] })
  for (let phase = 0; phase < 3; phase++) await play()
  const brenna = new Player(await visit(tokens.regents.brenna))
  const panel = brenna.page.getByRole('main')
  await brenna.open('History')
  await brenna.field('About a province').selectOption('Redford')
  await brenna.field('Kind of news').selectOption('Land and holdings')
  await brenna.field('Search the chronicle').fill('rises law')
  await expect(panel.getByRole('listitem')).toHaveText([new RegExp(RISE)])
  await brenna.sentence(RISE).getByRole('button', { name: 'law holding' }).click()
  await expect(brenna.page.getByText('A holding of constables and courts')).toBeVisible()
  await brenna.moment(RISE).click()
  await brenna.seesDate('round 1')
  await expect(brenna.page.getByRole('group', { name: 'Timeline' })).toContainText(RISE)
  await brenna.page.keyboard.press('ArrowRight')
  await expect(brenna.page.getByRole('group', { name: 'Timeline' })).not.toContainText(RISE)
  await brenna.button('Now').click()
  await brenna.field('About a regent').selectOption('corvin')
  await expect(panel).toContainText('0 lines found')

  await brenna.button('Compare').click()
  await panel.getByRole('combobox', { name: 'From' }).selectOption({ label: 'Spring of year 1, round 1' })
  await expect(brenna.section('Provinces')).toContainText(/Law of Countess Brenna\s+1\s+→\s*became\s+2/)
  await brenna.button('Charts').click()
  await expect(brenna.section('Domain power').locator('polyline')).toHaveCount(3)
  await expect(brenna.section('Gold bars').locator('polyline')).toHaveCount(1)

  await seat('referee').command({ type: 'rewind', ...FIRST_ROUND })
  await brenna.seesDate('Spring of year 1 · round 1')
  await brenna.button('Chronicle').click()
  await expect(brenna.sentence(RISE)).toContainText('undone')
  await play({ brenna: [RULE] })
  await expect(brenna.sentence(RISE)).toHaveText([/undone/, /^(?!.*undone)/s])
})

test('a round plays out and is announced, and whoever was away is told of it', async ({ server, visit }) => {
  const { tokens, play } = vale(server)
  const moving = new Player(await visit(tokens.spectator))
  const still = new Player(await visit(tokens.spectator, { reducedMotion: 'reduce' }))
  const away = new Player(await visit(tokens.regents.brenna))
  for (const player of [moving, still, away]) await player.seesDate('round 1')
  const address = away.page.url()
  await away.page.goto('about:blank')
  await play({ brenna: [RULE], ysolde: [FORGE] })

  const playback = ({ page }: Player) => page.getByRole('group', { name: 'Playback' })
  await expect(playback(moving)).toContainText('Redford')
  await expect(playback(moving)).toHaveCount(0)
  await expect(moving.page.locator('[data-announcer]')).toHaveText(
    new RegExp(`^Round 1 is resolved.*${RISE}.*now round 2`),
  )
  await expect(moving.section('Standings')).toContainText('+1')
  await expect(playback(still)).toContainText('The marked provinces are in the news')
  await still.button('Next').click()
  await expect(playback(still)).toContainText('Redford')
  await still.page.keyboard.press('ArrowLeft')
  await expect(playback(still)).toContainText('The marked provinces are in the news')

  await away.page.goto(address)
  await expect(away.section('Since you were last here')).toContainText(RISE)
  await expect(playback(away)).toHaveCount(0)
  await away.page.reload()
  await away.seesDate('round 2')
  await expect(away.section('Since you were last here')).toHaveCount(0)
})

test('a finished campaign replays from one file, with no server', async ({ server, visit }) => {
  const markup = '</script><!--<img src=x onerror="document.title=1"></title>$&'
  const { tokens, seat, play } = vale(server, { name: `Vale ${markup}`.slice(0, 60) })
  await seat('corvin').command({ type: 'say', to: 'all', text: markup })
  await play({ brenna: [RULE], ysolde: [FORGE] })
  await seat('referee').command({ type: 'end', archive: true })
  const reader = new Player(await visit(tokens.spectator))
  const { page } = reader
  await reader.open('History')
  async function save(button, name) {
    const [file] = await Promise.all([page.waitForEvent('download'), reader.button(button).click()])
    await file.saveAs(test.info().outputPath(name))
    return test.info().outputPath(name)
  }
  const own = await save('Save as a replay', 'own.html')
  const whole = await save('Save with everyone’s secrets', 'whole.html')
  await page.goto('about:blank')
  await server.kill()
  expect(readFileSync(own, 'utf8')).not.toContain('Whisperway')

  const requests: string[] = []
  page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()))
  await page.goto(pathToFileURL(whole).href)
  await expect(page.getByRole('main')).toContainText(markup)
  await expect(page).toHaveTitle(/^Vale <\/script>/)
  await expect(page.locator('img')).toHaveCount(0)
  await expect(reader.lines).toHaveCount(1)
  await reader.moment('proclaims').click()
  await expect(reader.lines).toHaveCount(0)
  await reader.button('Now').click()
  await expect(reader.lines).toHaveCount(1)
  expect(requests).toEqual([pathToFileURL(whole).href])
})
