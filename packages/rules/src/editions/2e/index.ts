import { weighLoyalty } from '../../features/land/loyalty.ts'
import { reviewWorks, workOn } from '../../features/land/works.ts'
import { withVariants } from '../../features/orders/variant.ts'
import { isBlank } from '../../world/attributes/values.ts'
import { usableLevel } from '../../world/province.ts'
import { isBlooded, type Regent } from '../../world/regent.ts'
import { FIFTH } from '../5e/index.ts'
import { doubtsOfBloodlines, someOf } from '../doubts.ts'
import type { Edition } from '../edition.ts'
import { classesOf, levelOf } from './classes.ts'
import { ORDERS } from './domain-orders.ts'
import { FIGURES, formulasOf, TABLES } from './figures.ts'
import { INVESTITURES, investitureSpell } from './investiture.ts'
import { income, regency, upkeep } from './maintenance.ts'
import { SETTINGS } from './settings.ts'
import { SECOND_SPELLS } from './spells.ts'
import { reference } from './tables.ts'

const CHARACTER_ACTIONS = ['adventure', 'ply-trade', 'research', 'training', 'lieutenant']
const WITH_FREE_LEVELS = ['create-holding', 'rule-holding', 'rule-province']

function doubts(regents: readonly Regent[]): string[] {
  const classless = regents.filter((regent) => isBlooded(regent) && isBlank(regent.classes))
  const guess = (regent: Regent): string => `${regent.name} (${classesOf(regent).join('/')})`
  return [
    ...doubtsOfBloodlines(regents),
    ...(classless.length > 0
      ? [`Class decides regency under 2e, and has been guessed for ${someOf(classless, guess)}. Give their classes.`]
      : []),
  ]
}

export const SECOND: Edition = {
  id: '2e',
  title: 'Second edition',
  summary: 'The rules of 1995. Class decides which holdings yield regency, and bloodline scores run to 60 and beyond.',
  uses: ['classes', 'derivation', 'abilities'],
  courts: 'by cost',
  war: 'full',
  doubts,
  usualFor: (regent) => ({
    bloodline: 30,
    classes: Object.fromEntries(classesOf({ ...regent, classes: {} }).map((name) => [name, regent.caster?.level ?? 3])),
  }),

  tables: TABLES,
  unread: ['court', 'lawLevelsPerClaim', 'upkeep.assetsPerBar'],
  figures: FIGURES,

  regency,
  income,
  upkeep,
  initiative: { each: 'turn', sides: 10, modifiers: ({ me }) => [{ label: 'level', amount: levelOf(me) }] },
  round: { ...FIFTH.round, lieutenant: { acts: true, bids: false } },
  checks: { innate: () => [] },
  bids: {
    least: 0,
    weightOf(land, regent, { action, type }) {
      if (!WITH_FREE_LEVELS.includes(action)) return 0
      const held = type === undefined ? undefined : usableLevel(land, regent, type)
      return (land.ruler === regent ? land.level : 0) + (held ?? 0)
    },
  },
  endSeason(world) {
    weighLoyalty(world, formulasOf(world.state.ruleset).severeTaxWithoutLaw)
    reviewWorks(world, workOn)
  },

  spells: SECOND_SPELLS,
  orders: (spells) =>
    withVariants(
      FIFTH.orders(spells).filter(({ id }) => id !== investitureSpell.id),
      [...SETTINGS, ...ORDERS, ...INVESTITURES],
    ),
  fit: (kind) => (CHARACTER_ACTIONS.includes(kind.id) ? { ...kind, takes: 'character action' } : kind),

  primer: {
    round:
      'In each round you have one domain, realm or character action, and any free actions. A realm action reaches several provinces of one realm.',
    roll: 'a d20, plus any RP that you add,',
  },
  reference,
}
