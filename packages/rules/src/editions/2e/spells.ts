import { dispelRealmMagic } from '../../features/magic/dispel.ts'
import { alsoOver, planEnchantment, provincesUnder, type Area } from '../../features/magic/enchanting.ts'
import { rpToSwayHarvest } from '../../features/magic/harvest.ts'
import { SPELLS } from '../../features/magic/spell-book.ts'
import { defineSpell, type Spell } from '../../features/magic/spell.ts'
import { alchemy } from '../../features/magic/spells/alchemy.ts'
import { blessLand } from '../../features/magic/spells/bless-land.ts'
import { blight } from '../../features/magic/spells/blight.ts'
import { honestDealings } from '../../features/magic/spells/honest-dealings.ts'
import { summoning } from '../../features/magic/spells/summoning.ts'
import { warding } from '../../features/magic/spells/warding.ts'
import { once, type Plan } from '../../features/orders/kind.ts'
import { withVariants } from '../../features/orders/variant.ts'
import { endAfterTurns } from '../../kernel/calendar.ts'
import { goldText } from '../../kernel/gold.ts'
import type { SpellId } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { counted, listed } from '../../kernel/words.ts'
import { Sight } from '../../world/sight.ts'
import { investitureSpell } from './investiture.ts'

const transmute = defineSpell({
  ...alchemy.definition,
  explain: (...given) => `${alchemy.definition.explain(...given)} It can be cast once a turn.`,
  plan: (...given) => ({
    ...alchemy.definition.plan(...given),
    uses: [once('alchemy', 'Alchemy can be cast only once a turn.')],
  }),
})

const summon = defineSpell({
  ...summoning.definition,
  explain: ({ rpPerUnit, gb, turns }) =>
    `Calls up monsters, who serve without pay for ${counted(turns, 'turn')}, for ${goldText(gb)} GB and ${rpPerUnit} RP for each unit.`,
  plan: (order, sight, figures) =>
    summoning.definition.plan(order, sight, { ...figures, gb: figures.gb * (order.count ?? 1) }),
})

const ward = defineSpell({
  ...warding.definition,
  explain: ({ rpPerProvince, gb, turns }) =>
    `For ${counted(turns, 'turn')} no troops pass in or out of a province, and of any neighbours that you add, not even yours. Each province costs ${goldText(gb)} GB and ${rpPerProvince} RP.`,
  plan: (order, sight, figures) =>
    warding.definition.plan(order, sight, { ...figures, gb: figures.gb * provincesUnder(order).length }),
})

const bindDealings = defineSpell({
  ...honestDealings.definition,
  figures: { level: 3, caster: 5, rpPerLevel: 3, gb: 2, turns: 2 },
  explain: ({ rpPerLevel, gb, turns }) =>
    `For ${counted(turns, 'turn')} there is no espionage in a province, or in any neighbours that you add. It costs ${goldText(gb)} GB, and ${rpPerLevel} RP for each of their levels.`,
  plan: (order, sight, { rpPerLevel, gb, turns }) =>
    planEnchantment('honest-dealings', order, sight, {
      rpIn: (id) => rpPerLevel * sight.province(id).level,
      gb,
      until: endAfterTurns(sight.now, turns),
    }),
})

/** A spell on a harvest lasts through the next maintenance, in whichever round it is cast. */
function planHarvest(
  spell: SpellId,
  area: Area,
  sight: Sight,
  { leastRp, gb }: Record<'leastRp' | 'gb', number>,
): Plan | Refusal {
  return planEnchantment(spell, area, sight, {
    rpIn: (id) => rpToSwayHarvest(sight, id, leastRp),
    gb,
    until: { turn: sight.now.turn + 1, phase: 'dissipation' },
  })
}

const bless = defineSpell({
  ...blessLand.definition,
  figures: { level: 1, caster: 1, leastRp: 1, gb: 1, casterLevelsPerProvince: 2 },
  fields: { also: alsoOver },
  explain: ({ leastRp, gb, casterLevelsPerProvince }) =>
    `At the next maintenance the dice for a province’s taxes, guilds and temples show their best. It costs ${goldText(gb)} GB, and RP equal to the province’s level less the temple’s, at least ${leastRp}. It reaches one neighbour more for every ${casterLevelsPerProvince} caster levels after the first.`,
  describe: (order, sight) => `bless the land of ${listed(provincesUnder(order).map(sight.where))}`,
  plan(order, sight, figures) {
    const most = 1 + Math.floor(((sight.me.caster?.level ?? 1) - 1) / Math.max(1, figures.casterLevelsPerProvince))
    if (provincesUnder(order).length > most) return forbid(`At your level it reaches ${counted(most, 'province')}.`)
    return planHarvest('bless-land', order, sight, figures)
  },
})

const wither = defineSpell({
  ...blight.definition,
  figures: { level: 3, caster: 3, leastRp: 1, gb: 2 },
  explain: ({ leastRp, gb }) =>
    `At the next maintenance the dice for a province’s taxes, guilds and temples show their worst. It cancels a blessing. It costs ${goldText(gb)} GB, and RP equal to the province’s level less the temple’s, at least ${leastRp}.`,
  plan: (order, sight, figures) => planHarvest('blight', { in: order.in, also: [] }, sight, figures),
})

/** Those that the d20 setting takes over. */
export const SHARED_SPELLS: readonly Spell[] = [
  summon,
  ward,
  bindDealings,
  defineSpell({ ...dispelRealmMagic.definition, school: 'arcane or divine' }),
]

export const SECOND_SPELLS: readonly Spell[] = withVariants(SPELLS, [
  ...SHARED_SPELLS,
  transmute,
  bless,
  wither,
  investitureSpell,
])
