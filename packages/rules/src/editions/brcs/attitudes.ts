import { agitate, stepField } from '../../features/land/agitate.ts'
import { localRivals } from '../../features/orders/candidates.ts'
import { number, optional, ownBid, regent } from '../../features/orders/fields.ts'
import { defineOrder, type Attempt } from '../../features/orders/kind.ts'
import type { Modifier } from '../../kernel/dice/check.ts'
import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { named } from '../../kernel/maps.ts'
import { forbid } from '../../kernel/refusal.ts'
import { isSame } from '../../kernel/same.ts'
import { ATTITUDES, type Attitude } from '../../world/attributes/attitudes.ts'
import { LOYALTIES } from '../../world/attributes/province.ts'
import { largestHoldingOf, type Province } from '../../world/province.ts'
import { atLevel } from '../../world/ruleset/ruleset.ts'
import { Sight } from '../../world/sight.ts'
import { livingRegents } from '../../world/state.ts'
import { World } from '../../world/world.ts'
import { formulasOf } from './figures.ts'

/** A province's attitude to its ruler is its loyalty, with one grade more at the top. */
export function attitudeOf({ ruler, loyalty, attitudes }: Province, regent: RegentId): Attitude {
  const noted = named(attitudes, regent)
  if (regent !== ruler) return noted ?? 'indifferent'
  return loyalty === 'high' && noted === 'helpful' ? noted : atLevel(ATTITUDES, LOYALTIES.indexOf(loyalty))
}

export function attitudeAfter(land: Province, regent: RegentId, steps: number): Attitude {
  return atLevel(ATTITUDES, ATTITUDES.indexOf(attitudeOf(land, regent)) + steps)
}

export function shiftAttitude(world: World, id: ProvinceId, regent: RegentId, steps: number, reason: string): void {
  const land = world.province(id)
  const attitude = attitudeAfter(land, regent, steps)
  if (attitude === attitudeOf(land, regent)) return
  const isRuler = land.ruler === regent
  const isNoted = isRuler ? attitude === 'helpful' : attitude !== 'indifferent'
  const others = Object.entries(land.attitudes).filter(([other]) => other !== regent)
  const attitudes = Object.fromEntries(isNoted ? [...others, [regent, attitude] as const] : others)
  const change = {
    ...(isRuler && { loyalty: atLevel(LOYALTIES, ATTITUDES.indexOf(attitude)) }),
    ...(!isSame(attitudes, land.attitudes) && { attitudes }),
  }
  world.announce({ type: 'province-changed', in: id, change, reason })
}

/** What the people's attitude adds to an action among them. It does nothing for magic, or for agitation. */
export function attitudeModifiers(sight: Sight, { kind, values }: Attempt): Modifier[] {
  const site = values.in ?? values.from
  const isAloof = kind.id === 'agitate' || values.type === 'source' || kind.tag.spell !== undefined
  if (isAloof || typeof site !== 'string' || !('in' in kind.fields || kind.id.endsWith('trade-route'))) return []
  const attitude = attitudeOf(sight.province(site), sight.me.id)
  const amount = atLevel(formulasOf(sight.ruleset).attitude.modifiers, ATTITUDES.indexOf(attitude))
  return [{ label: `${attitude} people`, amount }]
}

/** The turn's end: each province checks its attitude to its ruler and to all who hold among its people. */
export function checkAttitudes(world: World): void {
  const { risesFrom, fallsFrom, seasonModifier } = formulasOf(world.state.ruleset).attitude
  for (const { id: regent } of livingRegents(world.state)) {
    const rolls = world
      .sight(regent)
      .lands()
      .filter(
        ({ ruler, holdings }) =>
          ruler === regent || holdings.some((held) => held.regent === regent && held.type !== 'source'),
      )
      .map(({ id }) => ({ id, ...world.roll({ roller: regent, label: 'attitude', place: id }, 'd20') }))
    if (rolls.length === 0) continue
    world.confide({
      type: 'dice-rolled',
      regent,
      purpose: 'the people’s attitudes',
      rolls: rolls.map(({ roll }) => roll),
    })
    for (const { id, total } of rolls) {
      const steps =
        Number(total + seasonModifier >= atLevel(risesFrom, 0)) -
        Number(total + seasonModifier <= atLevel(fallsFrom, 0))
      shiftAttitude(world, id, regent, steps, 'as the season ends')
    }
  }
}

export const swayAttitude = defineOrder({
  id: 'agitate',
  title: 'Agitate',
  group: 'Land and holdings',
  takes: 'action',
  figures: { gb: 1 },
  fields: {
    in: agitate.fields.in,
    regent: optional(
      regent('Toward', (sight, draft) => [sight.me.id, ...localRivals(sight, draft)]),
      'its ruler',
    ),
    steps: optional({ ...stepField, label: 'Move the attitude' }, 'up toward you, and down toward others'),
    rp: ownBid,
    gb: optional(number('GB added to the roll', 0), '0'),
  },
  explain({ gb }, ruleset) {
    const { risesFrom, fallsFrom } = formulasOf(ruleset).attitude
    return `Moves a province’s attitude toward a regent, for ${goldText(gb)} GB and an attitude check. It rises a step on a total of ${risesFrom.join(' and two on ')}, and falls a step on ${fallsFrom.join(' and two on ')} or less, but never against your wish. You add or take your largest holding there, your skill in Lead, and 1 for each further GB or RP. The other regent adds their largest holding. The ruler, and all with a holding there, may bid.`
  },
  describe(order, sight) {
    const { toward, step } = aimOf(order, sight)
    return `stir up ${step > 0 ? 'goodwill' : 'ill will'} toward ${sight.who(toward)} in ${sight.where(order.in)}`
  },
  stakes: (order) => ({ action: 'agitate', provinces: [order.in], bidders: 'locals' }),
  plan(order, sight, { gb }) {
    const { me, ruleset } = sight
    const land = sight.province(order.in)
    const { toward, step } = aimOf(order, sight)
    const attitude = attitudeOf(land, toward)
    if (attitudeAfter(land, toward, step) === attitude)
      return forbid(`${land.name} is already ${attitude} to ${sight.who(toward)}.`)
    const { risesFrom, fallsFrom } = formulasOf(ruleset).attitude
    const totals = step > 0 ? risesFrom : fallsFrom
    const [target, great] = [atLevel(totals, 0), atLevel(totals, 1)]
    const modifiers = [
      { label: 'own holding', amount: largestHoldingOf(land, me.id) },
      { label: 'own GB', amount: order.gb ?? 0 },
      { label: `${sight.who(toward)}’s holding`, amount: toward === me.id ? 0 : step * largestHoldingOf(land, toward) },
    ]
    return {
      gb: gb + (order.gb ?? 0),
      check: { target, bid: order.rp, modifiers, skill: 'lead', under: step < 0 || undefined },
      succeed({ world, margin }) {
        const steps = margin >= Math.abs(great - target) ? 2 * step : step
        shiftAttitude(world, land.id, toward, steps, `through ${me.name}’s agitation`)
      },
    }
  },
})

function aimOf(
  order: { readonly in: ProvinceId; readonly regent: RegentId | undefined; readonly steps: number | undefined },
  { me, province }: Sight,
): { toward: RegentId; step: number } {
  const toward = order.regent ?? province(order.in).ruler ?? me.id
  return { toward, step: order.steps ?? (toward === me.id ? 1 : -1) }
}
