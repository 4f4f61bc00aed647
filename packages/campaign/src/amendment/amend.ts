import type { GameEvent } from '@leyline/events'
import { forbid, isMapping, named, REFEREE, refuse, type Refusal, type RegentId } from '@leyline/rules/kernel'
import type { Draft } from '@leyline/rules/orders'
import { amendWorld } from '@leyline/rules/setup'
import type { World } from '@leyline/rules/world'
import { amendStage, settleStage, type StageSetup, type State } from '@leyline/scenes'
import { z } from 'zod'
import { ScenarioError } from '../scenario/error.ts'
import { parsed, placeOf } from '../scenario/issues.ts'
import { readScenario, setupAsItIs } from '../scenario/read.ts'
import { scenarioOf } from '../scenario/scenario-of.ts'
import type { Scenario } from '../scenario/schema.ts'
import type { Setup } from '../setup.ts'
import { firstDeparture } from './differences.ts'
import { patched } from './patch.ts'

const MOST_PROBLEMS = 50
const NO_STAGE: StageSetup = { spells: [], circles: [], characters: [], scenes: [] }

const part = z.custom<Record<string, unknown>>(isMapping, 'Give part of a scenario, as a map')
const fieldsSchema = z.strictObject({ patch: part, was: part.optional() })

/** The dependants of what a patch removes are told together, by what they depend on. */
function explain({ problems }: ScenarioError, current: Scenario): string {
  const dependants = new Map<string, string[]>()
  const others = problems.filter((problem) => {
    const [, place = '', kind, id = ''] = /^(.*): there is no (province|regent) "(.*)"\.$/s.exec(problem) ?? []
    const removed =
      kind && named<{ name?: string | undefined }>(kind === 'regent' ? current.regents : current.provinces, id)
    if (!removed) return true
    const name = removed.name ?? id
    dependants
      .set(name, dependants.get(name) ?? [])
      .get(name)
      ?.push(place)
    return false
  })
  const some = (all: readonly string[]): string[] =>
    all.length > MOST_PROBLEMS ? [...all.slice(0, MOST_PROBLEMS), `…and ${all.length - MOST_PROBLEMS} more`] : [...all]
  const removals = [...dependants].map(
    ([name, places]) =>
      `${name} cannot be removed unless the same amendment changes these: ${some([...new Set(places)]).join('; ')}.`,
  )
  return some([...removals, ...others]).join('\n')
}

function setupsOf(current: Scenario, fields: Draft): [before: Setup, after: Setup] | Refusal {
  try {
    const { patch, was } = parsed(fieldsSchema, fields, 'amend-world')
    const overtaken = was && firstDeparture(current, was)
    if (overtaken) return refuse('overtaken', `${placeOf(overtaken)} has changed since this amendment was drawn up.`)
    const after = readScenario(patched(current, patch)).setup
    return [setupAsItIs(current), after]
  } catch (error) {
    if (error instanceof ScenarioError) return refuse('malformed', explain(error, current))
    throw error
  }
}

/** Writes the campaign out as a scenario, lays the patch over it, and records all that the two differ in. */
export function amendCampaign(
  world: World<State, GameEvent>,
  fields: Draft,
  labelFor: (regent: RegentId) => string,
): Refusal | undefined {
  const setups = setupsOf(scenarioOf(world.state, REFEREE), fields)
  if (!Array.isArray(setups)) return setups
  const [before, after] = setups
  const taken = after.regents.find(({ id }) => named(world.state.stage.roster, id))
  if (taken) return forbid(`regents › ${taken.id}: a character has had that id.`)
  const refusal = amendWorld(world, before, after, {
    labelFor,
    amendStage: () => amendStage(world, before.stage ?? NO_STAGE, after.stage ?? NO_STAGE),
  })
  if (!refusal) settleStage(world)
  return refusal
}
