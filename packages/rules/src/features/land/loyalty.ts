import { sumOf, type Modifier } from '../../kernel/dice/check.ts'
import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { LOYALTIES, type Loyalty } from '../../world/attributes/province.ts'
import { standingIn } from '../../world/domain.ts'
import { usableLevel, type Province } from '../../world/province.ts'
import type { World } from '../../world/world.ts'

/** The grade that lies some steps up or down, as far as the scale goes. */
export function loyaltyAfter(loyalty: Loyalty, steps: number): Loyalty {
  return LOYALTIES[Math.max(0, Math.min(LOYALTIES.length - 1, LOYALTIES.indexOf(loyalty) + steps))] ?? loyalty
}

export function shiftLoyalty(world: World, id: ProvinceId, steps: number, reason: string): void {
  const before = world.province(id).loyalty
  const loyalty = loyaltyAfter(before, steps)
  if (loyalty !== before) world.announce({ type: 'province-changed', in: id, change: { loyalty }, reason })
}

/** `master` is whoever sets the tax: the occupier, or else the ruler. */
function causesIn(world: World, province: Province, master: RegentId, lawlessSevereTax: number): Modifier[] {
  const { id, level, ruler, occupier } = province
  const steps = world.state.ruleset.loyalty
  const { taxes, victories } = world.domain(master)
  const tax = standingIn(taxes, id)
  const law = ruler === null ? 0 : (usableLevel(province, ruler, 'law') ?? 0)
  const losses = [
    { label: 'severe tax', amount: tax === 'severe' ? -(law === 0 ? lawlessSevereTax : steps.severeTax) : 0 },
    { label: 'tax without law', amount: tax === 'moderate' && law === 0 ? -steps.lawlessTax : 0 },
    { label: 'occupation', amount: occupier === null ? 0 : -steps.occupation },
  ]
  const ignored = law >= level ? steps.fullLaw : law * 2 >= level ? steps.halfLaw : 0
  return [
    ...losses,
    { label: 'the ruler’s law', amount: Math.min(ignored, -sumOf(losses)) },
    { label: 'no tax', amount: tax === 'none' ? steps.noTax : 0 },
    { label: 'victory', amount: master === ruler && victories.includes(id) ? steps.victory : 0 },
  ].filter(({ amount }) => amount !== 0)
}

/** The turn's end. Everyone sees loyalty move, but only a province's master is told why, since tax is his secret. */
export function weighLoyalty(world: World, lawlessSevereTax = world.state.ruleset.loyalty.severeTax): void {
  for (const province of world.state.provinces.values()) {
    const master = province.occupier ?? province.ruler
    if (master === null) continue
    const causes = causesIn(world, province, master, lawlessSevereTax)
    if (causes.length === 0) continue
    world.confide({ type: 'loyalty-weighed', regent: master, in: province.id, causes })
    shiftLoyalty(world, province.id, sumOf(causes), 'as the season ends')
  }
}
