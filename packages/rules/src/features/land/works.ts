import { exactGold } from '../../kernel/gold.ts'
import type { Names, RegentId } from '../../kernel/ids.ts'
import type { Work } from '../../world/domain.ts'
import type { WithHomebrew } from '../../world/homebrew/homebrew.ts'
import { holdingName, holdingOf, isPresent, type Province } from '../../world/province.ts'
import { livingRegents } from '../../world/state.ts'
import { World } from '../../world/world.ts'
import { setHolding } from '../holdings/holdings.ts'

/** What can be built in a province, each under the name of the attribute that shows it. */
export const BUILDINGS = ['road', 'castle', 'palace', 'seaport', 'shipyard'] as const
export type Building = (typeof BUILDINGS)[number]

export function isBuilding(type: string): type is Building {
  return BUILDINGS.some((building) => building === type)
}

/** "the castle in Edlin", "the walls of the law holding in Edlin". */
export function describeSite(
  { in: id, type }: Pick<Work, 'in' | 'type'>,
  rules: WithHomebrew,
  where: Names['where'],
): string {
  return `the ${isBuilding(type) ? type : `walls of the ${holdingName(rules, type)}`} in ${where(id)}`
}

function stillOwns(province: Province, regent: RegentId, { type }: Work): boolean {
  if (type === 'road') return isPresent(province, regent) && !province.road
  return isBuilding(type) ? province.ruler === regent : holdingOf(province, regent, type) !== undefined
}

function finish(world: World, regent: RegentId, { in: id, type, levels }: Work): void {
  const province = world.province(id)
  const reason = 'as the masons finish'
  if (isBuilding(type)) {
    const was = province[type]
    const change = { [type]: typeof was === 'boolean' || was + levels }
    return world.announce({ type: 'province-changed', in: id, change, reason })
  }
  const holding = holdingOf(province, regent, type)
  if (holding) setHolding(world, id, { ...holding, fortified: holding.fortified + levels }, reason)
}

/** Rolls for how much is built, and gives the GB of work that were done. */
export function workOn(world: World, regent: RegentId, work: Work, place = `works/${work.in}/${work.type}`): number {
  const { total, roll } = world.roll({ roller: regent, label: 'effect', place }, world.state.ruleset.buildingRoll)
  const remaining = Math.max(0, exactGold(work.remaining - total))
  world.confide({ type: 'dice-rolled', regent, purpose: `building in ${world.where(work.in)}`, rolls: [roll] })
  world.confide({ type: 'work-progressed', regent, work: { ...work, remaining } })
  if (remaining === 0) finish(world, regent, work)
  return exactGold(work.remaining - remaining)
}

/** The turn's end. Work is lost with its site, and halts while an enemy holds the province. The rest may advance. */
export function reviewWorks(world: World, advance?: (world: World, regent: RegentId, work: Work) => void): void {
  for (const { id: regent } of livingRegents(world.state)) {
    for (const work of world.domain(regent).works) {
      const province = world.province(work.in)
      if (!stillOwns(province, regent, work)) world.confide({ type: 'work-abandoned', regent, work })
      else if ((province.occupier ?? province.besieger ?? regent) === regent) advance?.(world, regent, work)
    }
  }
}
