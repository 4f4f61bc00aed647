import { generateWorld } from '@leyline/scenario'
import { DEMO_SCENARIO } from '../../apps/server/src/demo/index.ts'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

test('every owner on the map has letters as well as a colour', async ({ server, visit }) => {
  const regents = { ...VALE.regents, brenna: { ...VALE.regents.brenna, units: [{ kind: 'archers', in: 'Oakhold' }] } }
  const player = new Player(await visit(server.found({ ...VALE, regents }).tokens.spectator))
  const marksOf = (id: string) => player.province(id).locator('..').locator('text')
  await expect(marksOf('Highmoor')).toHaveText(['Highmoor', '1/5', '4', 'Ys'])
  await expect(marksOf('Oakhold')).toHaveText(['Oakhold', '4/1', '2', 'Br', 'Br', 'Br 1'])
  await player.button('Legend').click()
  await expect(player.section('Legend')).toContainText(/Ys\s*Ysolde the Grey/)
})

test('a map of 1,000 provinces opens at home, is searched, and follows a round', async ({ server, visit }) => {
  const world = generateWorld({ seed: 'wide', provinces: 1000 })
  const ruled = Object.entries(world.provinces).filter(([, { ruler }]) => ruler)
  const [[home, { ruler }], [abroad]] = [ruled[0], ruled.at(-1)]
  const { campaign, tokens } = server.found({ ...world, start: FIRST_ROUND })
  const referee = server.api(tokens.referee).campaign(campaign)
  const player = new Player(await visit(tokens.regents[ruler], { reducedMotion: 'reduce' }))
  await expect(player.province(home)).toBeInViewport()

  for (let searches = 0; searches < 2; searches++) {
    await player.field('Find on the map').fill(abroad.toLowerCase())
    await player.field('Find on the map').press('Enter')
    await expect(player.province(abroad)).toBeInViewport()
    await expect(player.section(`Province of ${abroad}`)).toBeVisible()
  }
  await player.button('Close').click()
  await player.button('Show my lands').click()
  await expect(player.province(abroad)).toHaveCount(0)

  await player.page.evaluate(() => {
    const canvas = document.querySelector('canvas')
    new MutationObserver(() => (canvas.dataset.repainted = 'yes')).observe(canvas, { attributeFilter: ['width'] })
  })
  const rival = server.api(tokens.regents[world.provinces[abroad].ruler]).campaign(campaign)
  const orders = [{ do: 'muster', in: abroad, unit: 'infantry' }]
  await rival.command({ type: 'orders', ...FIRST_ROUND, orders, ready: true })
  await expect(player.section('At the table')).toContainText('Ready (1)')
  await expect(player.page.locator('canvas')).not.toHaveAttribute('data-repainted')

  await referee.command({ type: 'resolve', ...FIRST_ROUND })
  await player.button('Next').click()
  await expect(player.province(abroad)).toBeInViewport()
  await player.button('Skip').click()
  await expect(player.province(home)).toBeInViewport()
})

test('a double tap glides closer to the map', async ({ server, visit }) => {
  const { tokens } = server.found('cases/scenarios/southern-coast.yaml')
  const page = await visit(tokens.spectator, { hasTouch: true })
  const provinces = ['Edlin', 'Caercas'].map((id) => new Player(page).province(id))
  // A province's mark keeps its size at any zoom, so it is the gap between two that grows.
  const gap = async () => {
    const [one, other] = await Promise.all(provinces.map((province) => province.boundingBox()))
    return Math.hypot(one.x - other.x, one.y - other.y)
  }
  const before = await gap()
  const { x, y, width, height } = await provinces[0].boundingBox()
  // Both at once, so that a slow machine does not make two taps of it.
  await page.getByRole('application', { name: 'Map' }).evaluate(
    (target, at) => {
      const touch = new Touch({ identifier: 1, target, ...at })
      for (const type of ['touchstart', 'touchend', 'touchstart', 'touchend'])
        target.dispatchEvent(
          new TouchEvent(type, {
            bubbles: true,
            changedTouches: [touch],
            touches: type === 'touchstart' ? [touch] : [],
          }),
        )
    },
    { clientX: x + width / 2, clientY: y + height / 2 },
  )
  await expect.poll(gap).toBeGreaterThan(before * 1.5)
})

test('the map shows what concerns the seat, and the rest by zoom, choice or need', async ({ server, visit }) => {
  const { tokens } = server.found({ ...DEMO_SCENARIO, start: FIRST_ROUND })
  const sylvane = new Player(await visit(tokens.regents.sylvane, { reducedMotion: 'reduce' }))
  const ownersIn = (id: string) => sylvane.province(id).locator('..').locator('.monogram')
  await expect(ownersIn('Eldergrove').first()).toHaveText('Sy')
  await expect(ownersIn('Orrow')).toHaveCount(0)
  await sylvane.button('Zoom in').click()
  await expect(ownersIn('Orrow')).toContainText(['Is'])
  await sylvane.button('Show the whole map').click()
  await expect(ownersIn('Orrow')).toHaveCount(0)

  await sylvane.button('Layers').click()
  await sylvane.field('Holdings').click()
  await expect(ownersIn('Orrow')).toContainText(['Is'])
  await sylvane.field('Holdings').click()
  await sylvane.page.reload()
  await expect(sylvane.province('Eldergrove')).toBeVisible()
  await expect(ownersIn('Eldergrove')).toHaveCount(0)
  await sylvane.begin('Rule a holding')
  await expect(ownersIn('Orrow')).toContainText(['Is'])
  await sylvane.button('Cancel').click()
  await sylvane.button('Layers').click()
  await sylvane.button('Let the map choose').click()
  await expect(ownersIn('Eldergrove').first()).toHaveText('Sy')
})
