import { editionOf } from '@leyline/rules/editions'
import { NO_HOMEBREW, withHomebrew } from '@leyline/rules/homebrew'
import { isRefusal } from '@leyline/rules/kernel'
import { DEFAULT_OPTIONS, defaultRulesetOf, type Ruleset, rulesetWith } from '@leyline/rules/ruleset'
import { checkSetup } from '@leyline/rules/setup'
import type { Setup } from '../setup.ts'
import { stageOf } from './characters.ts'
import { ScenarioError } from './error.ts'
import { parsed } from './issues.ts'
import { provincesOf, unevenCrossings } from './provinces.ts'
import { brokenReferences } from './references.ts'
import { domainsOf, regentsOf } from './regents.ts'
import { scenarioSchema, type FullScenario, type Scenario } from './schema.ts'
import { storyOf } from './writings.ts'

export interface CheckedScenario {
  readonly setup: Setup
  /** Figures that break the rules, and are kept. */
  readonly warnings: readonly string[]
}

function clashesOfOptions({ options, spectatorDelay }: FullScenario): string[] {
  const isUnreviewable = options.review && options.referee === 'none'
  const hasTwoDelays = (spectatorDelay ?? options.spectatorDelay) !== (options.spectatorDelay ?? spectatorDelay)
  return [
    ...(isUnreviewable ? ['options › review: a campaign with no referee has nobody to review it.'] : []),
    ...(hasTwoDelays ? ['spectatorDelay: another delay is given under options.'] : []),
  ]
}

/** Checks form alone, and fills in nothing: enough for a world that is only to be written out or added to. */
export function wellFormed(data: unknown): Scenario {
  parsed(scenarioSchema, data)
  return { provinces: {}, regents: {}, ...(data as Partial<Scenario>) }
}

function rulesetOf(scenario: FullScenario): Ruleset {
  const figures = rulesetWith(scenario.ruleset ?? {}, defaultRulesetOf(scenario))
  if (isRefusal(figures)) throw new ScenarioError(`ruleset: ${figures.message}`)
  return withHomebrew(figures, scenario.homebrew ?? NO_HOMEBREW)
}

function setupOf(scenario: FullScenario, ruleset: Ruleset): Setup {
  const { name, start, clock, spectatorDelay, ancientLines = {} } = scenario
  const options = {
    ...DEFAULT_OPTIONS,
    ...scenario.options,
    war: scenario.options.war ?? editionOf(ruleset).war,
    ...(spectatorDelay !== undefined && { spectatorDelay }),
  }
  const regents = regentsOf(scenario, ruleset)
  return {
    name,
    start,
    options,
    ruleset,
    ...(clock && { clock }),
    provinces: provincesOf(scenario),
    regents,
    domains: domainsOf(scenario, ruleset),
    stage: stageOf(scenario),
    story: storyOf(scenario, regents),
    ancientLines: Object.entries(ancientLines).map(([line, { path }]) => ({ name: line, path })),
  }
}

/** For a campaign's own scenario, which is taken as it is, so that an amendment can mend what is wrong with it. */
export function setupAsItIs(data: Scenario): Setup {
  const scenario = parsed(scenarioSchema, data)
  return setupOf(scenario, rulesetOf(scenario))
}

/** Checks a scenario and fills in its defaults. Throws a `ScenarioError` if no campaign could be founded on it. */
export function readScenario(data: unknown): CheckedScenario {
  const scenario = parsed(scenarioSchema, data)
  const ruleset = rulesetOf(scenario)
  const problems = [...clashesOfOptions(scenario), ...brokenReferences(scenario, ruleset), ...unevenCrossings(scenario)]
  if (problems.length > 0) throw new ScenarioError(problems)
  const setup = setupOf(scenario, ruleset)
  return { setup, warnings: checkSetup(setup) }
}
