import { expect, test } from './fixture.ts'
import { Referee } from './world-editor.ts'

const square = (x, id) => `<rect id="${id}" x="${x}" width="99" height="100"/>`
const MAP = `<svg xmlns="http://www.w3.org/2000/svg" onload="throw 1"><script>throw 2</script>
  <g id="Provinces">${square(0, 'Ashby')}${square(100, 'Birchmor')}${square(200, 'Skerry')}</g>
  <g id="Lakes"><rect id="Mere" y="100" width="99" height="50"/></g></svg>`

test('a drawing and a table are joined by a few answers, which a refused file does not hold up', async ({
  server,
  visit,
}) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  await referee.drop('notes.pdf', '%PDF-1.7')
  await expect(referee.page.getByRole('alert')).toContainText('notes.pdf is a PDF document')
  await referee.drop('fens.svg', MAP)
  await expect(referee.total('provinces')).toHaveText('3')
  await referee.button('Dismiss').click()
  await referee.page.getByRole('checkbox', { name: /^Lakes/ }).check()
  await expect(referee.total('provinces')).toHaveText('4')

  await referee.drop('fens.csv', 'Province,Level,Law,Glimmer\nAshby,3,DK (2),4\nBirchmoor,2,DK (1),1\n')
  await referee.button('Accept 1 likely spelling').click()
  await referee.field('Leave out the 2 shapes that no table lists').check()
  await expect(referee.total('provinces')).toHaveText('2')
  await expect(referee.total('borders')).toHaveText('1')

  const question = referee.field('What the column Glimmer holds')
  await question.selectOption('Magic')
  await expect(referee.province('Ashby')).toHaveAccessibleDescription(/3\/4/)
  await expect(question).toHaveValue('magic')
  await question.selectOption('Keep it as a secret note')
  await expect(referee.province('Ashby')).toHaveAccessibleDescription(/3\/2/)
  await referee.page.getByText('Your answers about names').click()
  await referee.button('Ask again about Birchmor').click()
  await expect(referee.total('borders')).toHaveText('0')
})

test('provinces are traced over a picture, split, reshaped and merged, and the borders follow', async ({
  server,
  visit,
}) => {
  const referee = await Referee.atNewCampaign({ server, visit })
  const buffer = await referee.page.screenshot()
  await referee.button('Start with an empty sea').click()
  await referee.field('A picture to lay underneath').setInputFiles({ name: 'isles.png', mimeType: 'image/png', buffer })
  await expect(referee.map.locator('image')).toBeVisible()
  const click = async (...points) => {
    for (const [x, y] of points) await referee.map.click({ position: { x, y } })
  }
  const expectTotals = async (provinces, borders) => {
    await referee.button('Overview').click()
    await expect(referee.total('provinces')).toHaveText(String(provinces))
    await expect(referee.total('borders')).toHaveText(String(borders))
  }

  await referee.button('Draw').click()
  await click([200, 200], [400, 200], [400, 400], [200, 400])
  await referee.button('Finish the outline').click()
  await click([380, 220], [600, 220], [600, 380], [380, 380])
  await referee.button('Finish the outline').click()
  await expectTotals(2, 1)

  await referee.button('Split').click()
  await click([540, 200], [540, 400])
  await referee.button('Split along the line').click()
  await expectTotals(3, 2)

  await referee.button('Reshape').click()
  await click([560, 240], [560, 260], [350, 260], [350, 240])
  await referee.button('Add this land').click()
  await expectTotals(3, 3)

  await referee.button('Merge').click()
  await click([460, 340])
  await expectTotals(2, 1)
})
