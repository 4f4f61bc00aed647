import { goldText } from '../../kernel/gold.ts'
import { capitalised, listed, signed, spaced } from '../../kernel/words.ts'
import { ATTITUDES } from '../../world/attributes/attitudes.ts'
import { LOYALTIES } from '../../world/attributes/province.ts'
import { atLevel, type Ruleset } from '../../world/ruleset/ruleset.ts'
import { bandNames, figureTable, type ReferenceTable } from '../reference.ts'
import { formulasOf } from './figures.ts'
import { RATED_BY } from './skills.ts'

export function reference(ruleset: Ruleset): ReferenceTable[] {
  const { regency, income, upkeep, courtActionsFrom, attitude, ranksPerBonus } = formulasOf(ruleset)
  const notes: Partial<Record<string, string>> = {
    temple: ', for a divine caster',
    source: ', for an arcane caster',
    guild: `, divided by ${regency.guildSkillsDivisor}`,
  }
  return [
    {
      title: 'Regency ratings',
      columns: ['Kind', 'The sum of ranks in'],
      rows: Object.entries(RATED_BY).map(([kind, skills]) => [
        capitalised(kind),
        listed(skills.map(spaced)) + (notes[kind] ?? ''),
      ]),
    },
    {
      title: `Regency by rating, up to the bloodline score. The reserve holds ${regency.reserveInBloodlines} times that`,
      columns: ['Rating', 'Share of the levels'],
      rows: bandNames([0, ...regency.ratingFrom]).map((band, row) => [band, `${regency.percent[row - 1] ?? 0}%`]),
    },
    figureTable('Income, in GB a level', {
      Province: goldText(income.provinceGb),
      Law: goldText(income.lawGb),
      Temple: goldText(income.templeGb),
      Guild: goldText(income.guildGb),
      [`Source, above level ${income.sourceLevelsWithout}`]: goldText(income.sourceGb),
      'The guild at each end of a trade route': goldText(income.routeGb),
    }),
    {
      title: 'Courts',
      columns: ['Level, and GB a season', 'Court actions a round'],
      rows: bandNames([0, ...courtActionsFrom]).map((band, actions) => [band, actions]),
    },
    {
      title: 'Attitudes',
      columns: ['Attitude', 'Loyalty, toward the ruler', 'On checks there'],
      rows: ATTITUDES.map((grade, row) => [
        capitalised(grade),
        atLevel(LOYALTIES, row),
        signed(atLevel(attitude.modifiers, row)),
      ]),
    },
    figureTable('Upkeep and trade', {
      'GB for a level of castle': goldText(ruleset.upkeep.castle),
      'GB for a level of a holding’s walls': goldText(upkeep.fortifiedLevelGb),
      'GB for a lieutenant': goldText(ruleset.upkeep.lieutenant),
      'GB for an occupied province': goldText(ruleset.upkeep.occupation),
      'Share of its cost for any other building': `1/${upkeep.buildingTurnsToItsCost}`,
      'Share of its pay for a unit in your own province': `${upkeep.garrisonPercent}%`,
      'Trade routes, by guild level from 0': ruleset.routesPerProvince.join(', '),
      'Gold pieces to a bar': ruleset.coinPerBar,
      'GB of building done by an order': ruleset.buildingRoll,
      'Ranks in a skill for +1': ranksPerBonus,
    }),
  ]
}
