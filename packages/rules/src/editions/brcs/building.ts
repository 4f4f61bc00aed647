import { z } from 'zod'
import { fortify } from '../../features/land/fortify.ts'
import { refuseIfInvaded, refuseUnlessMaster } from '../../features/land/rule.ts'
import { describeSite, workOn } from '../../features/land/works.ts'
import { inLands } from '../../features/orders/candidates.ts'
import { oneOf, optional, province } from '../../features/orders/fields.ts'
import { defineOrder, figuresOf, type Plan } from '../../features/orders/kind.ts'
import { parseFormula } from '../../kernel/dice/formula.ts'
import { goldText, LEAST_GOLD } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { forbid, isRefusal, refuse } from '../../kernel/refusal.ts'
import type { Work } from '../../world/domain.ts'
import { isPresent, type Province } from '../../world/province.ts'
import { figuresOfTerrain, type Ruleset } from '../../world/ruleset/ruleset.ts'
import { Sight } from '../../world/sight.ts'

const PRICES = { gbPerPalaceLevel: 6, seaportGb: 6, gbPerShipyardLevel: 4 }
const KINDS = ['road', 'palace', 'seaport', 'shipyard'] as const

/** What a building costs, or one level of it. */
export function priceOfBuilding(ruleset: Ruleset, { terrain }: Province, building: (typeof KINDS)[number]): number {
  const prices = figuresOf({ id: 'build', tag: { do: 'build' }, figures: PRICES }, ruleset)
  if (building === 'road') return figuresOfTerrain(ruleset, terrain).road
  return { palace: prices.gbPerPalaceLevel, seaport: prices.seaportGb, shipyard: prices.gbPerShipyardLevel }[building]
}

function workAt({ domain }: Sight, id: ProvinceId, type: string): Work | undefined {
  return domain.works.find((work) => work.in === id && work.type === type)
}

/** One stint of work. The most that it could cost is laid out, and what the dice leave over comes back. */
function planStint({ me, ruleset }: Sight, work: Work): Plan {
  const { count, sides, bonus } = parseFormula(ruleset.buildingRoll)
  const gb = Math.max(0, Math.min(work.remaining, count * sides + bonus))
  return {
    gb,
    caution: `${goldText(work.remaining)} GB of work are left. You pay only for what the dice get done.`,
    succeed({ world, place }) {
      const done = workOn(world, me.id, work, place)
      book(world, me.id, 'Building', [{ label: `Not spent in ${world.where(work.in)}`, gb: gb - done }])
    },
  }
}

function explainStints(roll: string): string {
  return `Each order does ${roll} GB of the work, and is paid for as it is done.`
}

/** Other editions lay roads in a list of provinces, and a list of one is still understood. */
const site = province('Province', inLands)
const onlySite = {
  ...site,
  schema: z.preprocess(
    (value) => (Array.isArray(value) && value.length === 1 ? (value[0] as unknown) : value),
    site.schema,
  ),
}

export const buildInStints = defineOrder({
  id: 'build',
  title: 'Build',
  group: 'Land and holdings',
  takes: 'court action',
  supplies: ['no-road'],
  figures: PRICES,
  fields: { in: onlySite, type: optional(oneOf('What to build', KINDS), 'a road') },
  explain: ({ gbPerPalaceLevel, seaportGb, gbPerShipyardLevel }, { buildingRoll }) =>
    `Works on a road, at its terrain’s price, where you rule or have a holding. In your own province you may also build a palace, for ${goldText(gbPerPalaceLevel)} GB a level, which lets your court grow, and on a coast a seaport, for ${goldText(seaportGb)}, or a shipyard, for ${goldText(gbPerShipyardLevel)} a level. ${explainStints(buildingRoll)}`,
  describe: ({ in: id, type = 'road' }, { ruleset, where }) =>
    `work on ${describeSite({ in: id, type }, ruleset, where)}`,
  plan({ in: id, type = 'road' }, sight) {
    const land = sight.province(id)
    if (land[type] === true) return forbid(`${land.name} already has a ${type}.`)
    if ((type === 'seaport' || type === 'shipyard') && land.sea.length === 0)
      return forbid(`No sea lane leaves ${land.name}.`)
    if (!isPresent(land, sight.me.id))
      return refuse('no-holding', `You neither rule ${land.name} nor have a holding there.`)
    const remaining = Math.max(LEAST_GOLD, priceOfBuilding(sight.ruleset, land, type))
    return (
      (type === 'road' ? refuseIfInvaded(sight, id) : refuseUnlessMaster(sight, id)) ??
      planStint(sight, workAt(sight, id, type) ?? { in: id, type, levels: 1, remaining })
    )
  },
})

export const fortifyInStints = defineOrder({
  ...fortify,
  takes: 'court action',
  explain: ({ gbPerCastleLevel, gbPerHoldingLevel, highestCastle }, { buildingRoll, battle }) =>
    `Works on a castle in a province that you rule, for ${goldText(gbPerCastleLevel)} GB a level up to level ${highestCastle}, or on a holding’s walls, for ${goldText(gbPerHoldingLevel)} GB a level up to its own. ${explainStints(buildingRoll)} Defenders behind either add ${battle.walls} in battle, and a castle must be besieged before its province can be occupied.`,
  plan(order, sight, figures) {
    const { in: id, type = 'castle', levels = 1 } = order
    const begun = workAt(sight, id, type)
    const whole = fortify.plan({ ...order, levels: begun ? 0 : levels }, sight, figures)
    if (isRefusal(whole)) return whole
    return planStint(sight, begun ?? { in: id, type, levels, remaining: Math.max(LEAST_GOLD, whole.gb ?? 0) })
  },
})
