import { compareIds, type ProvinceId } from '../../kernel/ids.ts'
import { PROVINCE_ATTRIBUTES } from '../../world/attributes/province.ts'
import { roomFor, typesAmong, type HoldingType } from '../../world/province.ts'
import { atLevel, figuresOfTerrain } from '../../world/ruleset/ruleset.ts'
import type { World } from '../../world/world.ts'
import { setHolding } from '../holdings/holdings.ts'

/** A limit has just fallen by one. If that leaves too many levels of a type, the largest holding gives one up. */
function squeeze(world: World, id: ProvinceId, type: HoldingType, reason: string): void {
  const land = world.province(id)
  const [largest] = land.holdings
    .filter((holding) => holding.type === type)
    .sort((a, b) => b.level - a.level || compareIds(a.regent, b.regent))
  if (largest && roomFor(land, type) < 0) setHolding(world, id, { ...largest, level: largest.level - 1 }, reason)
}

/** A province gains a level, and outside an elven realm its magic pays for it. */
export function growProvince(world: World, id: ProvinceId, reason: string): void {
  const { level, magic, ruler } = world.province(id)
  const wanes = magic > 0 && (ruler === null || !world.regent(ruler).elf)
  const change = { level: level + 1, ...(wanes && { magic: magic - 1 }) }
  world.announce({ type: 'province-changed', in: id, change, reason })
  if (wanes) squeeze(world, id, 'source', 'as the wild land is tamed')
}

/** A province loses a level, and with it any holding levels and trade route that it can no longer bear. */
export function shrinkProvince(world: World, id: ProvinceId, reason: string): void {
  const { level, routes, holdings } = world.province(id)
  world.announce({ type: 'province-changed', in: id, change: { level: level - 1 }, reason })
  for (const type of typesAmong(holdings)) if (type !== 'source') squeeze(world, id, type, reason)
  const newest = routes.at(-1)
  if (newest && routes.length > atLevel(world.state.ruleset.routesPerProvince, level - 1)) {
    world.announce({ type: 'route-closed', in: id, route: newest, reason })
  }
}

/** Moves a province's level as far as 0, or as its terrain allows. */
export function shiftLevel(world: World, id: ProvinceId, steps: number, reason: string): void {
  const { level, terrain } = world.province(id)
  const room = figuresOfTerrain(world.state.ruleset, terrain).highestLevel - level
  for (let step = 0; step < Math.min(steps, room); step++) growProvince(world, id, reason)
  for (let step = 0; step < Math.min(-steps, level); step++) shrinkProvince(world, id, reason)
}

/** Moves a province's magic, and its sources give up what it can no longer bear. */
export function shiftMagic(world: World, id: ProvinceId, steps: number, reason: string): void {
  const before = world.province(id).magic
  const magic = Math.max(0, Math.min(before + steps, Math.max(before, PROVINCE_ATTRIBUTES.magic.most)))
  if (magic !== before) world.announce({ type: 'province-changed', in: id, change: { magic }, reason })
  for (let lost = magic; lost < before; lost++) squeeze(world, id, 'source', reason)
}
