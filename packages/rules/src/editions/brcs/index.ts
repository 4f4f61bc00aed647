import { reviewWorks } from '../../features/land/works.ts'
import type { OrderKind } from '../../features/orders/kind.ts'
import { withVariants } from '../../features/orders/variant.ts'
import { isBlank } from '../../world/attributes/values.ts'
import { holdingOf, usableLevel } from '../../world/province.ts'
import { isBlooded, type Regent } from '../../world/regent.ts'
import { FIFTH } from '../5e/index.ts'
import { doubtsOfBloodlines, someOf } from '../doubts.ts'
import type { Edition } from '../edition.ts'
import { attitudeModifiers, checkAttitudes } from './attitudes.ts'
import { COURT_ORDERS, courtActionsOf } from './court.ts'
import { ORDERS } from './domain-orders.ts'
import { FIGURES, TABLES } from './figures.ts'
import { BRCS_SPELLS, LEY_ORDERS, withToll } from './magic.ts'
import { income, regency, upkeep } from './maintenance.ts'
import { skillBonus, usualSkillsOf } from './skills.ts'
import { reference } from './tables.ts'

const CHARACTER_ACTIONS = ['adventure', 'ply-trade', 'research', 'training']
/** Other free actions fall to the court. */
const STILL_FREE = ['accept', 'raise-bloodline', 'army-stance', 'form-army']
const LEFT_OUT = ['tax', 'claim']

function doubts(regents: readonly Regent[]): string[] {
  const unskilled = regents.filter((regent) => isBlooded(regent) && isBlank(regent.skills))
  return [
    ...doubtsOfBloodlines(regents),
    ...(unskilled.length > 0
      ? [`Skills decide regency under brcs, and none are given for ${someOf(unskilled)}, who would collect nothing.`]
      : []),
  ]
}

function fit<K extends OrderKind>(kind: K): K {
  if (kind.tag.spell !== undefined) return withToll(kind)
  if (CHARACTER_ACTIONS.includes(kind.id)) return { ...kind, takes: 'character action' }
  return kind.takes === 'free action' && !STILL_FREE.includes(kind.id) ? { ...kind, takes: 'court action' } : kind
}

export const BRCS: Edition = {
  id: 'brcs',
  title: 'BRCS (d20)',
  summary: 'The d20 campaign setting. Skills decide regency, income is fixed in thirds of a bar, and the court acts.',
  uses: ['classes', 'skills', 'derivation', 'abilities', 'attitudes', 'palace', 'shipyard'],
  courts: 'by cost',
  war: 'full',
  doubts,
  usualFor: (regent) => ({ bloodline: 30, skills: usualSkillsOf(regent) }),

  tables: TABLES,
  unread: ['court', 'tax', 'holdingIncome', 'lawLevelsPerClaim', 'loyalty', 'upkeep.assetsPerBar', 'war.seaportGb'],
  figures: FIGURES,

  regency,
  income,
  upkeep,
  initiative: {
    each: 'turn',
    sides: 20,
    modifiers: ({ me }) => [{ label: 'bloodline', amount: Math.floor((me.bloodline - 20) / 4) }],
  },
  round: {
    slotsOf: (sight) => ({ action: 1, 'character action': 1, 'court action': courtActionsOf(sight) }),
    free: 'court action',
    lieutenant: { acts: false, bids: false },
  },
  checks: { innate: () => [], circumstances: attitudeModifiers, skill: skillBonus },
  bids: {
    least: 0,
    weightOf(land, regent, { type }) {
      if (type === undefined) return 0
      if (type === 'source' && !holdingOf(land, regent, type)) return undefined
      const types = type === 'guild' || type === 'temple' ? [type, 'law'] : [type]
      return types.reduce((sum, each) => sum + (usableLevel(land, regent, each) ?? 0), 0)
    },
  },
  endSeason(world) {
    checkAttitudes(world)
    reviewWorks(world)
  },

  spells: BRCS_SPELLS,
  orders: (spells) =>
    withVariants(FIFTH.orders(spells), [...LEY_ORDERS, ...ORDERS, ...COURT_ORDERS]).filter(
      ({ id }) => !LEFT_OUT.includes(id),
    ),
  fit,

  primer: {
    round:
      'In each round you have one standard action, one character action, and as many court actions as your court gives. With none of those left, a court action takes the standard one.',
    roll: 'a d20, plus the holding that acts, the people’s attitude, any RP that you add, and your skill if you give no character action,',
  },
  reference,
}
