import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { tell } from '@leyline/campaign'
import { keyedDice } from '@leyline/rules/dice'
import { isRefusal, maySee, REFEREE, SPECTATOR } from '@leyline/rules/kernel'
import { quoteOrders } from '@leyline/rules/orders'
import { Sight } from '@leyline/rules/world'
import { CONDITIONS, planAct, seatOf } from '@leyline/scenes'
import { advance, execute, NEW_GAME } from '@leyline/turn'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mergeParts, parseScenarioText, readScenario, scenarioOf } from '../src/index.ts'
import { InMemoryCampaign } from '../src/script/in-memory-campaign.ts'

const folder = join(import.meta.dirname, '../../../cases/scenarios')
const part = (file) => parseScenarioText(readFileSync(join(folder, file), 'utf8'), file)
const scenes = [
  { title: 'Ford', present: ['ione', 'tam', 'nessa', 'wren'] },
  { title: 'Hill', present: ['ulf', 'bors'] },
]
const { setup } = readScenario(mergeParts([part('southern-coast.yaml'), part('wayfarers.yaml'), { scenes }]))
const seats = new Map(setup.stage.characters.map((sheet) => [sheet.id, seatOf(sheet)]))
const dice = keyedDice('scenes')

const any = fc.constantFrom
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })
const anyone = any(...seats.keys(), 'constructor')
const act = (by, deed, fields = {}) => fc.record({ type: any('act'), by: any(by), do: any(deed), ...fields })
const direct = (deed, fields) => fc.record({ type: any('direct'), do: any(deed), ...fields })
const helpers = fc.subarray(['nessa', 'ulf', 'ione'], { maxLength: 1 })

const commands = fc.oneof(
  act('ione', 'cast', { spell: any('gust', 'unmaking'), throw: fc.integer({ min: 1, max: 4 }), target: maybe(anyone) }),
  act('ione', 'rest'),
  act('ione', 'learn', { spell: any('unmaking') }),
  act('tam', 'cast', { spell: any('green-again', 'thorn-curse'), target: maybe(anyone), with: helpers }),
  act('tam', 'call', { spell: any('green-again'), with: helpers }),
  act('nessa', 'agree', { leader: any('tam') }),
  act('nessa', 'cast', { spell: any('walk-the-dodmen') }),
  act('ulf', 'cast', { spell: any('fire-stave', 'leech-stave'), on: maybe(any('ring', 'constructor')) }),
  act('ulf', 'trigger', { spell: any('fire-stave', 'leech-stave'), target: maybe(anyone) }),
  act('wren', 'cast', { spell: any('spell-ward', 'spark-dart', 'dispel-magic'), target: anyone.map((id) => [id]) }),
  act('wren', 'ritual', { from: any('gate-rite', 'constructor') }),
  direct('answer', { character: any('wren'), petition: any(1), verdict: any('works', 'fails') }),
  direct('harm', { character: anyone, damage: fc.integer({ min: -5, max: 9 }) }),
  direct('set-condition', { character: anyone, condition: any(...CONDITIONS), on: fc.boolean() }),
  direct('pass-time', { hours: any(1, 30, 2000) }),
)

const senderOf = (command) => seats.get(command.by) ?? REFEREE

function everyPlay(check, before) {
  const property = fc.property(fc.array(commands, { minLength: 30, maxLength: 60, size: 'max' }), (script) => {
    const campaign = new InMemoryCampaign(setup, dice)
    for (const command of script) {
      before?.(campaign, command)
      campaign.send(senderOf(command), command, dice)
      campaign.wait(40_000, dice)
    }
    check(campaign)
  })
  fc.assert(property, { seed: 6, numRuns: 25 })
}

test('each seat has its own sheets as they truly are, and no others, and hears only its own scenes', () => {
  everyPlay((campaign) => {
    const truth = campaign.game.state.stage
    for (const viewer of [...new Set(seats.values()), 'aelies', SPECTATOR]) {
      const isOwn = (id) => seats.get(id) === viewer
      const { stage } = campaign.viewOf(viewer).state
      expect(Object.values(stage.characters)).toEqual(Object.values(truth.characters).filter(({ id }) => isOwn(id)))
      expect(stage.scenes).toEqual(truth.scenes.filter(({ present }) => present.some(isOwn)))
    }
  })
})

test('an act is barred in a player’s browser for the same reason as on the server', () => {
  const compare = (campaign, command) => {
    if (command.type !== 'act') return
    const viewer = senderOf(command)
    const plan = planAct(campaign.viewOf(viewer).state, viewer, command, 0)
    const outcome = execute(campaign.game, viewer, command, dice)
    if (isRefusal(plan)) expect(outcome).toEqual(plan)
    else if (isRefusal(outcome)) expect(outcome.message).toMatch(/can no longer help|materials cost more/)
  }
  everyPlay(() => undefined, compare)
})

test('every sheet survives export as a scenario, and every seat’s chronicle can be told', () => {
  everyPlay((campaign) => {
    const { state } = campaign.game
    const written = JSON.parse(JSON.stringify(scenarioOf(state, REFEREE)))
    expect(readScenario(written).setup.stage.characters).toEqual(Object.values(state.stage.characters))
    for (const viewer of [REFEREE, 'tam']) {
      let game = NEW_GAME
      for (const { event } of campaign.log.filter(({ audience }) => maySee(viewer, audience))) {
        expect(tell(event, game.state)?.text ?? '').not.toMatch(/undefined|NaN|\[object |\[native /)
        game = advance(game, event)
      }
    }
  })
})

test('the order for an adventure says who will leave a scene for it', () => {
  const sight = new Sight(new InMemoryCampaign(setup, dice).viewOf('rogr').state, 'rogr')
  const [quote] = quoteOrders(sight, { turn: 1, phase: 'round-1' }, [{ do: 'adventure', with: ['ione'] }])
  expect(quote.warning).toBe('Ione will leave “Ford” to go.')
})
