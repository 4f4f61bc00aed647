import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseScenarioText } from '@leyline/scenario'
import { scenarioFrom } from './scenarios.ts'
import { traitsOf, worthOf } from './traits.ts'

const CASES = join(import.meta.dirname, '../../../cases')
const [LEAST_ROUNDS, MOST_ROUNDS, MOST_SAMPLES] = [2, 8, 24]

function scriptsIn(path) {
  return readFileSync(path, 'utf8')
    .split(/^---$/m)
    .filter((text) => /^steps:/m.test(text))
    .map((text) => parseScenarioText(text, path))
    .map(({ title, scenario, steps }) => ({
      steps,
      scenario: { ...scenarioFrom(scenario, dirname(path)), name: title },
    }))
}

/** Only those that a referee can play on and rewind afterwards. */
function playableScripts() {
  return readdirSync(CASES, { recursive: true })
    .filter((file) => file.endsWith('.yaml'))
    .flatMap((file) => scriptsIn(join(CASES, file)))
    .filter(
      ({ scenario, steps }) => scenario.options?.referee !== 'none' && !steps.some(({ send }) => send?.type === 'end'),
    )
    .filter(({ scenario }) => !scenario.spectatorDelay && !scenario.options?.spectatorDelay)
}

/** The dice are the server's own, so a script goes its own way, and any of its commands may be refused. */
async function playScript(campaign, { scenario, steps }) {
  const sendEach = (type, field, bySeat) => async () => {
    for (const [seat, value] of Object.entries(bySeat ?? {})) await campaign.attempt(seat, { type, [field]: value })
  }
  if (scenario.characters && !scenario.scenes && !steps.some(({ direct }) => direct?.do === 'open-scene')) {
    const present = Object.keys(scenario.characters)
    await campaign.attempt('referee', { type: 'direct', do: 'open-scene', title: 'The scene', present })
  }
  for (const { orders, bids, pass = 0, send: { by, ...command } = {}, act, direct, ruling } of steps) {
    if (orders)
      await campaign.finishPhase({
        orders: sendEach('orders', 'orders', orders),
        reactions: sendEach('bid', 'bids', bids),
      })
    for (let phase = 0; phase < pass; phase++) await campaign.finishPhase()
    if (by) await campaign.attempt(by, command)
    if (act) await campaign.attempt('referee', { ...act, type: 'act' })
    if (direct) await campaign.attempt('referee', { ...direct, type: 'direct' })
    if (ruling) await campaign.attempt('referee', { type: 'ruling', ruling })
  }
}

/** A fork, which is far quicker than founding again. */
async function withNewDice(original) {
  const { turn, phase } = await original.open()
  return original.fork({ turn, phase })
}

/** The few that add most to what is `known`, best first. */
function choose(played, known) {
  const [chosen, seen] = [[], new Set(known)]
  while (chosen.length < MOST_SAMPLES) {
    const gains = played.map(({ traits }) => worthOf([...traits].filter((trait) => !seen.has(trait))))
    const best = played[gains.indexOf(Math.max(...gains))]
    if (chosen.includes(best)) break
    chosen.push(best)
    for (const trait of best.traits) seen.add(trait)
  }
  return { chosen, seen }
}

/**
 * Plays the scripts in `cases` on a server, round after round, until a few of those campaigns hold all the `types` of
 * event between them, and as many fields and variants as may be. Every other round ends each with a rewind, which
 * restates what the script has built.
 */
export async function playSamples(found, known, types) {
  const [played, scripts] = [[], []]
  for (const script of playableScripts()) scripts.push({ ...script, original: await found(script.scenario) })
  for (let round = 1; ; round++) {
    for (const { original, ...script } of scripts) {
      const campaign = await withNewDice(original)
      await playScript(campaign, script)
      if (round % 2 === 0) await campaign.attempt('referee', { type: 'rewind' })
      played.push({ campaign, title: script.scenario.name, traits: traitsOf(await campaign.events('referee')) })
    }
    const { chosen, seen } = choose(played, known)
    const missing = types.filter((type) => !seen.has(type))
    console.log(`Round ${round}: ${seen.size} traits. Types missing: ${missing.join(', ') || 'none'}`)
    if (round >= LEAST_ROUNDS && missing.length === 0) return chosen
    if (round === MOST_ROUNDS) throw new Error(`No script in cases comes to: ${missing.join(', ')}`)
  }
}
