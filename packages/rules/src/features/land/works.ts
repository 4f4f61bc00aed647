import { exactGold } from '../../kernel/gold.ts'
import type { RegentId } from '../../kernel/ids.ts'
import type { Work } from '../../world/domain.ts'
import { holdingOf, type Province } from '../../world/province.ts'
import { livingRegents } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { setHolding } from '../holdings/holdings.ts'

function stillOwns(province: Province, regent: RegentId, { type }: Work): boolean {
  return type === 'castle' ? province.ruler === regent : holdingOf(province, regent, type) !== undefined
}

function finish(world: World, regent: RegentId, { in: id, type, levels }: Work): void {
  const province = world.province(id)
  const reason = 'as the masons finish'
  const holding = type === 'castle' ? undefined : holdingOf(province, regent, type)
  if (holding) setHolding(world, id, { ...holding, fortified: holding.fortified + levels }, reason)
  else world.announce({ type: 'province-changed', in: id, change: { castle: province.castle + levels }, reason })
}

/** Walls rise by a roll each turn. Work halts while an enemy holds the province, and is lost with the site. */
export function advanceWorks(world: World): void {
  for (const { id: regent } of livingRegents(world.state)) {
    for (const work of world.domain(regent).works) {
      const province = world.province(work.in)
      if (!stillOwns(province, regent, work)) world.confide({ type: 'work-abandoned', regent, work })
      else if ((province.occupier ?? province.besieger ?? regent) === regent) build(world, regent, work)
    }
  }
}

function build(world: World, regent: RegentId, work: Work): void {
  const purpose = { roller: regent, label: 'effect', place: `works/${work.in}/${work.type}` }
  const { total, roll } = world.roll(purpose, world.state.ruleset.buildingRoll)
  const remaining = Math.max(0, exactGold(work.remaining - total))
  world.confide({ type: 'dice-rolled', regent, purpose: `building in ${world.where(work.in)}`, rolls: [roll] })
  world.confide({ type: 'work-progressed', regent, work: { ...work, remaining } })
  if (remaining === 0) finish(world, regent, work)
}
