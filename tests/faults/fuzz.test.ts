import { readFileSync } from 'node:fs'
import { botPlayers, selfPlay } from '@leyline/bots'
import { commandSchemas, summarise, tell } from '@leyline/campaign'
import { readEnvelope } from '@leyline/protocol'
import { keyedDice } from '@leyline/rules/dice'
import { isRefusal, maySee } from '@leyline/rules/kernel'
import { generateWorld, mergeParts, parseScenarioText, ScenarioError } from '@leyline/scenario'
import { write } from '@leyline/store'
import { advance, execute, NEW_GAME, openStep, PhaseFinder, replay } from '@leyline/turn'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { seatsOf } from '../../apps/server/src/campaign/seats.ts'
import { DEMO_SCENARIO } from '../../apps/server/src/demo/index.ts'
import { prepareCampaign } from '../../apps/server/src/founding/prepare.ts'
import { serve } from '../../apps/server/test/harness.ts'
import { HAS_POSTGRES, usePostgres } from '../postgres.ts'
import { caseFiles, scriptedCommands } from './examples.ts'
import { mutations, spoilerFrom } from './mutations.ts'
import { PLAN, SEED, TIMEOUT } from './plan.ts'

const DICE = keyedDice('fuzz')
const AT = Date.UTC(2030, 0, 7)
const postgres = usePostgres()

const anyOf = (values) => fc.noBias(fc.nat(values.length - 1))
const runs = (numRuns) => ({ seed: SEED, numRuns, endOnFailure: true, includeErrorInReport: true })

/** JSON turns these into null, so a replay would differ from the game that was played. */
function refuseUnwritable(key, value) {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`An event's ${key} is ${value}`)
  return value
}

/** Every viewer can fold, tell and summarise their part of the log, as it comes back from the store. */
function readAs(viewers, log, from = 0) {
  const entries = [...log.slice(0, from), ...JSON.parse(JSON.stringify(log.slice(from), refuseUnwritable))]
  for (const viewer of viewers) {
    let game = NEW_GAME
    for (const [index, { audience, event }] of entries.entries()) {
      if (!maySee(viewer, audience)) continue
      if (index >= from) tell(event, game.state)
      game = advance(game, event)
    }
    summarise(game.state, viewer)
  }
}

function explained(input, check) {
  try {
    return check()
  } catch (cause) {
    throw new Error(`${cause.stack}\nThe input: ${JSON.stringify(input).slice(0, 2000)}`, { cause })
  }
}

describe('spoilt commands', () => {
  const examples = scriptedCommands()
  const spoil = spoilerFrom(examples.filter(({ command }) => command.type !== 'resolve').map(({ command }) => command))
  const kindOf = ({ type, orders, ruling, do: deed }) => `${type} ${(orders?.[0] ?? ruling)?.do ?? deed}`
  const kinds = [...new Set(examples.map(({ command }) => kindOf(command)))].map((kind) =>
    examples.filter(({ command }) => kindOf(command) === kind),
  )
  const spoilt = fc.tuple(anyOf(kinds), fc.noBias(fc.nat()), mutations)
  const read = ([kind, choice, steps]) => {
    const example = kinds[kind][choice % kinds[kind].length]
    const { provinces, regents } = example.game.state
    const near = [example.script.map(({ command }) => command), [...provinces.keys(), ...regents.keys()]]
    return { ...example, command: spoil(example.command, steps, near) }
  }

  test('start from an example of every type', () => {
    expect([...new Set(examples.map(({ command }) => command.type))]).toEqual(
      expect.arrayContaining(Object.keys(commandSchemas)),
    )
  })

  test('are refused, or leave a game that plays on and that everyone can read', TIMEOUT, () => {
    let accepted = 0
    const property = fc.property(spoilt, (choices) => {
      const { viewer, command, script, index, length, ...start } = read(choices)
      const log = start.log.slice(0, length)
      let { game } = start
      const send = (from, written) => {
        const envelope = readEnvelope(JSON.stringify({ id: 'a', ...written }))
        if (isRefusal(envelope)) return false
        const finder = new PhaseFinder(envelope.command)
        if (envelope.command.type === 'rewind') for (const { event } of log) finder.add(event)
        const outcome = execute(game, from, envelope.command, DICE, { at: AT, past: finder.pastPhase })
        if (isRefusal(outcome)) return false
        log.push(...outcome.entries)
        game = outcome.game
        return true
      }
      explained({ viewer, command }, () => {
        if (!send(viewer, command)) return
        accepted++
        for (const next of script.slice(index + 1, index + 12)) send(next.viewer, next.command)
        for (let step = 0; step < 5 && openStep(game); step++)
          expect(send('referee', { type: 'resolve', ...openStep(game) })).toBe(true)
        readAs(new Set(['referee', 'spectator', viewer, seatsOf(game.state).at(-1)]), log, length)
      })
    })
    fc.assert(property, runs(PLAN.commands))
    expect(accepted).toBeGreaterThan(PLAN.commands / 20)
  })

  test('never get a 500, and store nothing when refused', TIMEOUT, async () => {
    const server = await serve({ rateLimit: false, ...(HAS_POSTGRES && { file: postgres().newDatabase() }) })
    const { campaigns, log } = server.store
    const property = fc.asyncProperty(spoilt, async (choices) => {
      const { viewer, command, length, ...start } = read(choices)
      const entries = start.log.slice(0, length).map(write)
      const { id, tokens } = await campaigns.create({ name: 'Fuzz', secret: 'fuzz', seats: [viewer], entries })
      const [url, headers] = [`${server.origin}/api/campaigns/${id}`, { authorization: `Bearer ${tokens.get(viewer)}` }]
      await (await fetch(url, { headers })).text()
      await (await server.services.campaigns.get(id)).settled()
      const before = await log.streamLengths(id)

      const body = JSON.stringify({ id: 'a', ...command })
      const response = await fetch(`${url}/commands`, { method: 'POST', headers, body })
      const answer = await response.json()
      expect(response.status, body).toBeLessThan(500)
      if (response.ok) return
      expect(answer.message).toMatch(/\w/)
      expect([(await log.streamLengths(id)).seq, await log.accepted(id, [{ seat: viewer, id: 'a' }])]).toEqual([
        before.seq,
        [],
      ])
    })
    await fc.assert(property, runs(PLAN.requests))
  })
})

test('a spoilt scenario is refused with its cause, or can be stored and played', TIMEOUT, async () => {
  const [part, coast] = [(name) => caseFiles((file) => file.endsWith(`/${name}.yaml`))[0], 'southern-coast']
  const merged = (...names) =>
    mergeParts(names.map((name) => parseScenarioText(readFileSync(part(name), 'utf8'), 'a.yaml')))
  const examples = [
    merged(coast, 'rogr-network'),
    merged(coast, 'wayfarers'),
    merged('reach', 'reach-spine'),
    merged('vale', 'vale-at-war'),
    generateWorld({ seed: 'fuzz', provinces: 6 }),
    DEMO_SCENARIO,
  ]
  const spoil = spoilerFrom(examples)
  const { store } = await serve(HAS_POSTGRES ? { file: postgres().newDatabase() } : {})
  let accepted = 0
  const property = fc.asyncProperty(anyOf(examples), mutations, async (example, steps) => {
    const scenario = JSON.parse(JSON.stringify(spoil(examples[example], steps)))
    let prepared
    try {
      prepared = prepareCampaign(scenario, 'fuzz', AT)
    } catch (error) {
      if (error instanceof ScenarioError) return
      throw error
    }
    accepted++
    const { id } = await store.campaigns.create(prepared)
    expect((await store.links.list(id)).map(({ seat }) => seat).sort()).toEqual(prepared.seats.toSorted())
    const log = prepared.entries.map(({ audience, body }) => ({ audience, event: JSON.parse(body) }))
    const game = replay(log.map(({ event }) => event))
    for (const { outcome } of selfPlay(game, DICE, 1, botPlayers('fuzz', 0.3))) log.push(...outcome.entries)
    readAs(prepared.seats.slice(0, 4), log)
  })
  await fc.assert(property, runs(PLAN.scenarios))
  expect(accepted).toBeGreaterThan(PLAN.scenarios / 20)
})
