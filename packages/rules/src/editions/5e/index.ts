import { weighLoyalty } from '../../features/land/loyalty.ts'
import { reviewWorks, workOn } from '../../features/land/works.ts'
import { extendLeyLine } from '../../features/ley/orders/extend.ts'
import { forgeLeyLine } from '../../features/ley/orders/forge.ts'
import { hookUp } from '../../features/ley/orders/hook-up.ts'
import { leyLink } from '../../features/ley/orders/ley-link.ts'
import { leyUpkeep } from '../../features/ley/orders/ley-upkeep.ts'
import { useItem } from '../../features/ley/orders/use-item.ts'
import { defineResearch } from '../../features/magic/research.ts'
import { SPELLS } from '../../features/magic/spell-book.ts'
import { claim, court, tax } from '../../features/maintenance/settings.ts'
import type { Modifier } from '../../kernel/dice/check.ts'
import { bloodlineModifier, type Regent } from '../../world/regent.ts'
import { DEFAULT_TABLES } from '../../world/ruleset/default-tables.ts'
import { Sight } from '../../world/sight.ts'
import { HIGHEST_ABILITY_SCORE, someOf } from '../doubts.ts'
import type { Edition } from '../edition.ts'
import { DOMAIN_ORDERS } from './domain-orders.ts'
import { income, regency, upkeep } from './maintenance.ts'
import { reference } from './tables.ts'

const SETTINGS = [tax, court, claim, leyUpkeep]
const LEY_ORDERS = [forgeLeyLine, hookUp, extendLeyLine, leyLink, useItem]

function byBloodline({ me }: Sight): Modifier[] {
  return [{ label: 'bloodline', amount: bloodlineModifier(me) }]
}

function doubts(regents: readonly Regent[]): string[] {
  const mighty = regents
    .filter(({ bloodline }) => bloodline > HIGHEST_ABILITY_SCORE)
    .sort((a, b) => b.bloodline - a.bloodline)
  const [first] = mighty
  if (!first) return []
  return [
    `The bloodline of ${someOf(mighty, ({ name, bloodline }) => `${name} (${bloodline})`)} looks like one of 2e or brcs. ` +
      `Under 5e, ${first.bloodline} adds ${bloodlineModifier(first)} to every check. Choose the edition that your table plays.`,
  ]
}

/** The default. The other editions start from it, and say only where they differ. */
export const FIFTH: Edition = {
  id: '5e',
  title: 'Fifth edition',
  summary: 'Bloodline is an ability score of about 8 to 20, and its modifier counts in every check.',
  uses: [],
  courts: 'by grade',
  war: 'simple',
  doubts,
  usualFor: () => ({}),

  tables: DEFAULT_TABLES,
  unread: [],
  figures: {},

  regency,
  income,
  upkeep,
  initiative: { each: 'round', sides: 20, modifiers: byBloodline },
  round: {
    slotsOf: () => ({ action: 1, 'character action': 0, 'court action': 0 }),
    free: 'free action',
    lieutenant: { acts: true, bids: true },
  },
  checks: { innate: byBloodline },
  bids: {
    least: 1,
    weightOf({ ruler, holdings }, regent, { type }) {
      const held = holdings.filter((holding) => holding.regent === regent && ['law', type].includes(holding.type))
      return held.length > 0 || ruler === regent ? Math.max(0, ...held.map(({ level }) => level)) : undefined
    },
  },
  endSeason(world) {
    weighLoyalty(world)
    reviewWorks(world, workOn)
  },

  spells: SPELLS,
  orders: (spells) => [...SETTINGS, ...LEY_ORDERS, ...DOMAIN_ORDERS, defineResearch(spells)],
  fit: (kind) => kind,

  primer: {
    round: 'In each round you have one action and any free actions.',
    roll: 'a d20, plus your bloodline modifier and any RP that you add,',
  },
  reference,
}
