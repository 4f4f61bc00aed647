import { expect } from 'vitest'

const PHASES_IN_A_TURN = 4
const PLAYERS = 2

/** What a regent might do with what their summary shows, best first. The last is open to anyone. */
function ideasFor(regent, { provinces }) {
  const holdings = Object.entries(provinces).flatMap(([place, { holdings }]) =>
    Object.entries(holdings).flatMap(([type, levels]) => (regent in levels ? { in: place, type } : [])),
  )
  const realm = Object.keys(provinces).filter((place) => provinces[place].ruler === regent)
  return [
    ...realm.slice(0, 1).map((place) => ({ do: 'rule-province', in: place })),
    ...holdings.slice(0, 2).map((holding) => ({ do: 'rule-holding', ...holding })),
    { do: 'custom', text: 'I tour my lands.' },
  ]
}

async function giveOrders(campaign, regent, { turn, phase }) {
  for (const order of ideasFor(regent, await campaign.summary(regent)))
    if (await campaign.attempt(regent, { type: 'orders', turn, phase, orders: [order] })) return
}

/** Closes whatever step is open, then plays whole phases, in which two regents give orders unless they have planned them. */
export async function playOn(campaign, phases) {
  const before = await campaign.events('referee')
  const { regents } = await campaign.summary('referee')
  const players = Object.keys(regents)
    .filter((id) => !regents[id].dead && !regents[id].bot)
    .slice(0, PLAYERS)
  const hasPlanned = (regent, open) =>
    before.some(
      ({ type, ...saved }) =>
        type === 'orders-saved' && saved.regent === regent && saved.turn === open.turn && saved.phase === open.phase,
    )

  await campaign.finishPhase()
  for (let played = 0; played < phases; played++)
    await campaign.finishPhase({
      async orders(open) {
        if (open.phase === 'maintenance') return
        for (const regent of players) if (!hasPlanned(regent, open)) await giveOrders(campaign, regent, open)
      },
    })
  return campaign.events('referee', before.length)
}

/** The phase before the open one, if the campaign has played one. */
async function latestPast(campaign) {
  const open = await campaign.open()
  const phases = (await campaign.events('spectator')).filter(
    ({ type, phase }) => type === 'phase-opened' && phase !== 'dissipation',
  )
  return phases[phases.findIndex(({ turn, phase }) => turn === open.turn && phase === open.phase) - 1] ?? open
}

/** Plays two more turns, rewinds to a phase that the old release played, and plays across that turn's end again. */
export async function playOnAndRewind(campaign) {
  const start = await campaign.summary('referee')
  const { turn, phase } = await latestPast(campaign)
  const played = await playOn(campaign, 2 * PHASES_IN_A_TURN)
  expect((await campaign.open()).turn).toBeGreaterThanOrEqual(start.turn + 2)

  await campaign.send('referee', { type: 'rewind', turn, phase, scenes: true })
  for (const seat of Object.keys(campaign.links))
    expect(await campaign.summary(seat)).toMatchObject({ turn, phase, epoch: start.epoch + 1 })
  const replayed = await playOn(campaign, PHASES_IN_A_TURN)
  expect((await campaign.open()).turn).toBeGreaterThan(turn)
  return { played, replayed }
}
