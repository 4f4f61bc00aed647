import type { Scenario, ScenarioProvince } from '@leyline/scenario'
import { STAGE } from './characters.ts'
import { CHART } from './chart.ts'
import { PROVINCES } from './provinces.ts'
import { REGENTS } from './regents.ts'
import { survey } from './survey.ts'

/** The GB that its bots leave unspent, so that a newcomer who takes over a seat can afford a first turn. */
const PURSE = 12

function provinces(): Record<string, ScenarioProvince> {
  const plots = survey(CHART)
  const entries = Object.entries(PROVINCES).flatMap(([realm, lands]) =>
    Object.entries(lands).map(([name, land]) => ({ name, realm, ...land })),
  )
  return Object.fromEntries(
    entries.map(({ name, mark, ...province }) => {
      const plot = plots.get(mark)
      const borders = entries.filter((other) => plot?.borders.includes(other.mark)).map((other) => other.name)
      return [name, { ...province, ...plot, borders }]
    }),
  )
}

export const DEMO_SCENARIO: Scenario = {
  name: 'The Crown of Orrow',
  options: { war: 'full' },
  provinces: provinces(),
  regents: Object.fromEntries(
    Object.entries(REGENTS).map(([id, regent]) => [id, { ...regent, instructions: { keep: PURSE } }]),
  ),
  ...STAGE,
  ancientLines: { 'The Giants’ Stair': { path: ['Hoarfell', 'Ravensmoor', 'The Barrows'] } },
}

/** The seasons that its bots play before anyone joins, so that it has a history to read. */
export const DEMO_SEASONS = 3
