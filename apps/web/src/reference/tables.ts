import { goldText } from '@leyline/rules/kernel'
import type { Ruleset } from '@leyline/rules/ruleset'
import { capitalised, listed, spaced } from '@leyline/rules/words'
import { TAX_RATES } from '@leyline/rules/world'

export interface ReferenceTable {
  readonly title: string
  readonly columns: readonly string[]
  readonly rows: readonly (readonly (string | number)[])[]
}

function levelsUpTo(count: number): number[] {
  return Array.from({ length: count }, (_, level) => level)
}

function rowsOf<T>(
  table: Readonly<Record<string, T>>,
  cells: (entry: T) => (string | number)[],
): ReferenceTable['rows'] {
  return Object.entries(table).map(([name, entry]) => [capitalised(spaced(name)), ...cells(entry)])
}

function figures(title: string, rows: Readonly<Record<string, string | number>>): ReferenceTable {
  return { title, columns: ['Figure', 'Value'], rows: Object.entries(rows) }
}

/** A campaign's own tables, house rules included. */
export function tablesOf(ruleset: Ruleset): ReferenceTable[] {
  const { tax, holdingIncome, upkeep, ley, loyalty, battle } = ruleset
  const holdingLevels = levelsUpTo(Math.max(...holdingIncome.map(({ length }) => length)))
  const at = (table: readonly string[], level: number): string => table[level] ?? table.at(-1) ?? ''
  return [
    {
      title: 'Taxes, in GB',
      columns: ['Province', ...TAX_RATES.map(capitalised)],
      rows: levelsUpTo(Math.max(...TAX_RATES.map((rate) => tax[rate].length))).map((level) => [
        level,
        ...TAX_RATES.map((rate) => at(tax[rate], level)),
      ]),
    },
    {
      title: 'Guild and temple income, in GB',
      columns: ['Province', ...holdingLevels.map((level) => `Holding ${level}`)],
      rows: holdingIncome.map((row, level) => [level, ...holdingLevels.map((holding) => at(row, holding))]),
    },
    {
      title: 'Terrain',
      columns: ['Terrain', 'Highest level', 'Road, in GB'],
      rows: rowsOf(ruleset.terrain, ({ highestLevel, road }) => [highestLevel, goldText(road)]),
    },
    { title: 'Courts', columns: ['Court', 'GB a season'], rows: rowsOf(ruleset.court, (cost) => [goldText(cost)]) },
    {
      title: 'Units',
      columns: ['Unit', 'Muster', 'Pay', 'Strength', 'Traits'],
      rows: rowsOf(ruleset.units, ({ muster, pay, strength, traits }) => [
        goldText(muster),
        goldText(pay),
        strength,
        listed(traits),
      ]),
    },
    {
      title: `Random events, on ${ruleset.eventRoll}`,
      columns: ['Event', 'Roll', 'RP', 'GB', 'Loyalty'],
      rows: rowsOf(ruleset.events, (event) => [event.on.join(', '), event.rp, goldText(event.gb), event.loyalty]),
    },
    figures('Upkeep and trade', {
      'Provinces and holdings kept for 1 GB': upkeep.assetsPerBar,
      'GB for a lieutenant': goldText(upkeep.lieutenant),
      'GB for a castle': goldText(upkeep.castle),
      'GB for an occupied province': goldText(upkeep.occupation),
      'Levels of law for each GB claimed': ruleset.lawLevelsPerClaim,
      'Trade routes, by province level from 0': ruleset.routesPerProvince.join(', '),
      'Gold pieces to a bar': ruleset.coinPerBar,
      'GB of building done in a season': ruleset.buildingRoll,
    }),
    figures('Ley lines', {
      'RP of upkeep for a line': ley.upkeep,
      'Hook-ups to one upkeep, under discount forging': ley.hookUpsPerUpkeep,
      'Longest step over water, in miles': ley.seaMiles,
      'An unpowered line is lost on a d20 of at most': ley.dissipatesOn,
      'Bonus to forge a faded line again': ley.reforgeBonus,
      'Turns that the bonus lasts': ley.reforgeTurns,
    }),
    figures('Loyalty, in steps', {
      'Lost to severe taxes': loyalty.severeTax,
      'Lost to taxes without law': loyalty.lawlessTax,
      'Lost to occupation': loyalty.occupation,
      'Gained by no taxes': loyalty.noTax,
      'Gained by a victory': loyalty.victory,
      'Losses ignored with all the law': loyalty.fullLaw,
      'Losses ignored with half the law': loyalty.halfLaw,
    }),
    figures('Battles', {
      'Strength to a step of advantage': battle.strengthPerStep,
      'Most steps': battle.mostSteps,
      Archers: battle.archers,
      Cavalry: battle.cavalry,
      Walls: battle.walls,
      Blessing: battle.blessing,
      'Quarters lost, by total from 0': battle.losses.join(', '),
    }),
  ]
}
