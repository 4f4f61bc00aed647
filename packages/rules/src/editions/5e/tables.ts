import { goldText } from '../../kernel/gold.ts'
import { capitalised } from '../../kernel/words.ts'
import { atLevel, type Ruleset } from '../../world/ruleset/ruleset.ts'
import { TAX_RATES } from '../../world/taxes.ts'
import { figureTable, rowsOf, type ReferenceTable } from '../reference.ts'

function levelsUpTo(count: number): number[] {
  return Array.from({ length: count }, (_, level) => level)
}

export function incomeTables({ tax, holdingIncome }: Ruleset): ReferenceTable[] {
  const holdingLevels = levelsUpTo(Math.max(...holdingIncome.map(({ length }) => length)))
  return [
    {
      title: 'Taxes, in GB',
      columns: ['Province', ...TAX_RATES.map(capitalised)],
      rows: levelsUpTo(Math.max(...TAX_RATES.map((rate) => tax[rate].length))).map((level) => [
        level,
        ...TAX_RATES.map((rate) => atLevel(tax[rate], level)),
      ]),
    },
    {
      title: 'Guild and temple income, in GB',
      columns: ['Province', ...holdingLevels.map((level) => `Holding ${level}`)],
      rows: holdingIncome.map((row, level) => [level, ...holdingLevels.map((holding) => atLevel(row, holding))]),
    },
  ]
}

export function loyaltyTable({ loyalty }: Ruleset, more: Readonly<Record<string, number>> = {}): ReferenceTable {
  return figureTable('Loyalty, in steps', {
    'Lost to severe taxes': loyalty.severeTax,
    ...more,
    'Lost to taxes without law': loyalty.lawlessTax,
    'Lost to occupation': loyalty.occupation,
    'Gained by no taxes': loyalty.noTax,
    'Gained by a victory': loyalty.victory,
    'Losses ignored with all the law': loyalty.fullLaw,
    'Losses ignored with half the law': loyalty.halfLaw,
  })
}

export function tradeFigures({
  upkeep,
  routesPerProvince,
  coinPerBar,
  buildingRoll,
}: Ruleset): Record<string, string | number> {
  return {
    'GB for a lieutenant': goldText(upkeep.lieutenant),
    'GB for a castle': goldText(upkeep.castle),
    'GB for an occupied province': goldText(upkeep.occupation),
    'Trade routes, by province level from 0': routesPerProvince.join(', '),
    'Gold pieces to a bar': coinPerBar,
    'GB of building done in a season': buildingRoll,
  }
}

export function reference(ruleset: Ruleset): ReferenceTable[] {
  return [
    ...incomeTables(ruleset),
    { title: 'Courts', columns: ['Court', 'GB a season'], rows: rowsOf(ruleset.court, (cost) => [goldText(cost)]) },
    figureTable('Upkeep and trade', {
      'Provinces and holdings kept for 1 GB': ruleset.upkeep.assetsPerBar,
      'Levels of law for each GB claimed': ruleset.lawLevelsPerClaim,
      ...tradeFigures(ruleset),
    }),
    loyaltyTable(ruleset),
  ]
}
