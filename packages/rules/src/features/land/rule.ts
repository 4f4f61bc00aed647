import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid, refuse, type Refusal } from '../../kernel/refusal.ts'
import type { Sight } from '../../world/sight.ts'

/** Why a regent cannot govern a province: he does not rule it, or an enemy holds it. */
export function refuseUnlessMaster(sight: Sight, id: ProvinceId): Refusal | undefined {
  return sight.province(id).ruler === sight.me.id
    ? refuseIfInvaded(sight, id)
    : refuse('no-province', `You do not rule ${sight.where(id)}.`)
}

export function refuseIfInvaded(sight: Sight, id: ProvinceId): Refusal | undefined {
  const { occupier, besieger } = sight.province(id)
  const invader = occupier ?? besieger
  if (invader === null || invader === sight.me.id) return undefined
  return forbid(
    `${sight.where(id)} is ${occupier === null ? 'besieged' : 'occupied'} by ${sight.regent(invader).name}.`,
  )
}
