import { querySqlite } from '../../packages/store/test/sql.ts'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { VALE } from './vale.ts'

test('the referee sees deadlines in UTC, and is warned of a misnamed zone and of stale zone data', async ({
  server,
  visit,
}) => {
  const { tokens } = server.found({ ...VALE, clock: { deadline: 'Sundays at 20:00 in Asia/Dhaka' } })
  await server.kill()
  querySqlite(server.db, `update events set body = replace(body, 'Asia/Dhaka', 'BST')`)
  querySqlite(server.db, 'delete from snapshots')
  await server.start()
  const referee = new Player(await visit(tokens.referee, { locale: 'en-GB', timezoneId: 'Asia/Tokyo' }))
  const { page } = referee
  const next = referee.section('Next on the schedule')
  await expect(page.getByRole('alert')).toContainText('They keep the time of Asia/Dhaka')

  await referee.button('Clock').click()
  page.on('dialog', (dialog) => dialog.accept())
  await page.getByLabel('Time zone').selectOption('Africa/Lagos')
  await referee.button('Set the clock').click()
  await expect(next.locator('tbody tr')).toHaveText(Array(4).fill(/^Mon.* 0?4:00 .*Sun.* 19:00 UTC$/))
  await expect(page.getByRole('alert')).toHaveCount(0)

  // As from a server whose zone data is an hour out.
  await page.route('**/deadlines?*', async (route) =>
    route.fulfill({ body: (await (await route.fetch()).text()).replaceAll('T19:', 'T20:') }),
  )
  await page.reload()
  await expect(next.getByRole('alert')).toHaveText(/disagree.*Lagos.*20:00 UTC, where your browser expects.*19:00 UTC/s)
})
