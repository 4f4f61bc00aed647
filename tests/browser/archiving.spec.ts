import { expect, test } from './fixture.ts'

test('the host archives a campaign and brings it back, and a player’s open page follows', async ({ server, visit }) => {
  const { tokens } = server.found('cases/scenarios/southern-coast.yaml')
  const [host, player] = [await visit(server.tokens.host), await visit(tokens.regents.rogr)]
  const ready = player.getByRole('button', { name: 'I am ready' })
  await expect(ready).toBeVisible()
  await expect(host.getByText('This server makes no backups')).toBeVisible()

  await host.getByRole('button', { name: /^Archive .*Southern Coast/ }).click()
  await host.getByRole('button', { name: 'Archive it' }).click()
  await expect(player.getByText('The host has archived this campaign')).toBeVisible()
  await expect(player.getByRole('timer')).toHaveText('Archived')
  await expect(ready).toBeHidden()

  await host.reload()
  await host.getByText('Archived (1)').click()
  await host.getByRole('button', { name: /^Bring back/ }).click()
  await expect(host.getByText('Archived (1)')).toBeHidden()
  await expect(ready).toBeEnabled()
  await expect(player.getByText('The host has archived this campaign')).toBeHidden()
})
