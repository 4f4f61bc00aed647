import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { VALE } from './vale.ts'

const PHONE = { viewport: { width: 360, height: 740 } }
const MYSTIC = { tradition: 'mystic', level: 3 }

/** Checks that the tabs are one row of targets for a finger, and gives the names of all that they lead to. */
async function toured(player: Player): Promise<string> {
  const names = []
  for await (const name of player.tour()) {
    names.push(name)
    for (const row of [player.tabs, player.tabsWithin]) {
      const boxes = await row.evaluateAll((links) => links.map((link) => link.getBoundingClientRect().toJSON()))
      expect(boxes.length).toBeLessThanOrEqual(5)
      expect(
        boxes.filter((box) => box.width < 44 || box.height < 44 || box.right > 360.5 || box.top !== boxes[0].top),
      ).toEqual([])
    }
  }
  return names.join(' ')
}

test('every seat has one row of tabs on a phone, and only those that it uses', async ({ server, visit }) => {
  const { tokens } = server.found({ ...VALE, characters: { ione: { ...MYSTIC, regent: 'brenna' }, wren: MYSTIC } })
  const tabsAt = async (token) => toured(new Player(await visit(token, PHONE)))
  expect(await tabsAt(tokens.regents.brenna)).toBe(
    'Orders Plan Scenes Domain Realms Pages Messages Reports History Rules Players Notices Devices',
  )
  expect(await tabsAt(tokens.regents.corvin)).toBe(
    'Orders Plan Domain Realms Pages Messages Reports History Rules Players Notices Devices',
  )
  expect(await tabsAt(tokens.referee)).toBe(
    'Referee Scenes Domain Realms Pages Messages Reports History Rules Players Notices Devices',
  )
  expect(await tabsAt(tokens.spectator)).toBe('Live Realms Pages Messages Reports History Rules Players Notices')
  expect(await tabsAt(tokens.characters.wren)).toBe('Scenes Reports History Notices Devices')
})

test('a tab that is not in use keeps its address, and the referee can begin scenes', async ({ server, visit }) => {
  const { campaign, tokens } = server.found(VALE)
  const brenna = new Player(await visit(tokens.regents.brenna))
  await expect(brenna.tabs).toHaveText(['Play', 'World', 'Messages', 'News', 'More'])
  for (const id of ['scenes', 'plan', 'notices', 'history']) {
    await brenna.page.goto(`${server.origin}/c/${campaign}/brenna/${id}`)
    await expect(brenna.page.locator('[aria-current=page]')).toHaveText(new RegExp(id, 'i'))
  }
  await brenna.open('Messages')
  await brenna.tabs.getByText('News').click()
  await expect(brenna.page).toHaveURL(/history$/)

  const referee = new Player(await visit(tokens.referee))
  await expect(referee.tabs).toHaveText(['Referee', 'World', 'Messages', 'News', 'More'])
  await referee.open('Scenes')
  await expect(referee.button('+ New character')).toBeVisible()
})
