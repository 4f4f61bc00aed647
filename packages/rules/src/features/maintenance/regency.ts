import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { powerIn } from '../../world/power.ts'
import { bloodlineModifier, isBlooded, type Regent } from '../../world/regent.ts'
import type { World } from '../../world/world.ts'

/** A vassal's bloodline modifier, if it is positive, goes to his liege. */
function liegeOwedBy(world: World, regent: Regent): Regent | undefined {
  const liege = regent.liege === null ? undefined : world.regent(regent.liege)
  return liege && !liege.dead && isBlooded(liege) && bloodlineModifier(regent) > 0 ? liege : undefined
}

export function collectRegency(world: World, id: RegentId): void {
  const regent = world.regent(id)
  if (!isBlooded(regent)) return
  const lands = world
    .sight(id)
    .lands()
    .map((land) => ({ label: land.name, rp: powerIn(land, id) }))
  const power = lands.reduce((sum, { rp }) => sum + rp, 0)
  const modifier = Math.max(-power, bloodlineModifier(regent))
  const liege = liegeOwedBy(world, regent)
  const tithe = liege ? [{ label: `Tithe to ${liege.name}`, rp: -modifier }] : []
  book(world, id, 'Regency collected', [...lands, { label: 'Bloodline', rp: modifier }, ...tithe])
  if (liege) book(world, liege.id, 'A vassal’s tithe', [{ label: regent.name, rp: modifier }])
}
