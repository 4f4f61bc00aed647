import type { Scenario, ScenarioRegent } from '@leyline/campaign/scenario'

/** What a scenario has that tables cannot hold, in words. */
export function leftOutOfTables(scenario: Scenario): string[] {
  const [provinces, regents] = [Object.values(scenario.provinces), Object.values(scenario.regents)]
  const has = (...values: unknown[]): boolean => values.some((value) => value && Object.keys(value).length > 0)
  const ofRegents = (part: (regent: ScenarioRegent) => unknown): boolean => regents.some((regent) => has(part(regent)))
  const found = {
    'the map’s outlines': provinces.some(({ shape }) => has(shape)),
    options: has(scenario.options, scenario.clock),
    'house rules': has(scenario.ruleset),
    homebrew: Object.values(scenario.homebrew ?? {}).some((section) => has(section)),
    'the calendar': has(scenario.calendar),
    'earlier history': has(scenario.history),
    'characters and scenes': has(scenario.characters, scenario.scenes, scenario.spellbook, scenario.leyCircles),
    'arms and portraits': ofRegents(({ picture }) => picture),
    'instructions to bots': ofRegents(({ instructions }) => instructions),
    commanders: ofRegents(({ commanders }) => commanders),
    stances: ofRegents(({ stances }) => stances),
    'homebrew assets': ofRegents(({ assets }) => assets),
    'lasting effects': ofRegents(({ effects }) => effects),
    'spells on units': ofRegents(({ units = [] }) => units.flatMap(({ charms = [] }) => charms)),
    'guards on ley lines': ofRegents(({ lines = {} }) =>
      Object.values(lines).flatMap((line) => ('path' in line ? (line.guards ?? []) : [])),
    ),
  }
  return Object.entries(found).flatMap(([what, isThere]) => (isThere ? what : []))
}
