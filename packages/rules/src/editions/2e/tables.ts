import { goldText } from '../../kernel/gold.ts'
import { signed } from '../../kernel/words.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import { incomeTables, loyaltyTable, tradeFigures } from '../5e/tables.ts'
import { bandNames, figureTable, rowsOf, type ReferenceTable } from '../reference.ts'
import { formulasOf } from './figures.ts'

export function reference(ruleset: Ruleset): ReferenceTable[] {
  const { regencyPercent, claims, domainUpkeep, diplomacy, severeTaxWithoutLaw } = formulasOf(ruleset)
  const percent = (rate: number): string => (rate === 0 ? '–' : `${rate}%`)
  return [
    {
      title: 'Regency by class, up to the bloodline score. Provinces yield to all',
      columns: ['Class', 'Law', 'Temple', 'Guild', 'Source', 'Trade, by GB'],
      rows: rowsOf(regencyPercent, ({ law, temple, guild, source, route }) =>
        [law, temple, guild, source, route].map(percent),
      ),
    },
    ...incomeTables(ruleset),
    {
      title: 'Claims by law, by the GB collected',
      columns: ['The law is', ...bandNames(claims.collectedFrom)],
      rows: [
        ['Lower', ...claims.lawBelow],
        ['Equal', ...claims.lawEqual],
        ['Higher', ...claims.lawAbove],
      ],
    },
    {
      title: 'Upkeep of a domain, without sources or holdings of level 0',
      columns: ['Provinces and holdings', 'GB'],
      rows: bandNames([...domainUpkeep.countFrom, domainUpkeep.lastCount + 1]).map((band, row) => {
        const gb = domainUpkeep.gb[row]
        return [band, gb === undefined ? `1 for every ${domainUpkeep.countPerBar}` : goldText(gb)]
      }),
    },
    {
      title: 'Courts',
      columns: ['GB a season', 'Diplomacy’s target'],
      rows: bandNames(diplomacy.courtFrom).map((band, row) => [band, signed(diplomacy.target[row] ?? 0)]),
    },
    figureTable('Upkeep and trade', {
      'GB for a fortified holding': goldText(domainUpkeep.fortifiedGb),
      ...tradeFigures(ruleset),
    }),
    loyaltyTable(ruleset, { 'Lost to severe taxes without law': severeTaxWithoutLaw }),
  ]
}
