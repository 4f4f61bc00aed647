import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { holdingOf, type Holding, type HoldingType, type TradeRoute } from '../../world/province.ts'
import type { World } from '../../world/world.ts'
import { bequeathLines } from '../ley/bequest.ts'
import { refreshLoans } from '../ley/loans.ts'
import { loseSource } from '../ley/losses.ts'
import { passPage } from '../story/pages.ts'
import { audienceOf } from '../../world/public-record.ts'
import { tellOfSources } from './hidden-sources.ts'

export function newHolding(type: HoldingType, regent: RegentId, level = 0): Holding {
  return { type, regent, level, contested: false, fortified: 0 }
}

/** Creates or changes a holding, with all that follows for the ley lines that it feeds. */
export function setHolding(world: World, id: ProvinceId, holding: Holding, reason: string): void {
  const before = holdingOf(world.province(id), holding.regent, holding.type)?.level ?? 0
  world.record(audienceOf(world.state, holding), { type: 'holding-changed', in: id, holding, reason })
  if (holding.type !== 'source') return
  tellOfSources(world, id)
  if (before > 0 && holding.level === 0) loseSource(world, holding.regent, id)
  else refreshLoans(world, holding.regent)
}

function routesOf(world: World, id: ProvinceId, { type, regent }: Holding): TradeRoute[] {
  return type === 'guild' ? world.province(id).routes.filter((route) => route.regent === regent) : []
}

/** Takes a holding off the map, and the trade routes or ley lines that start from it. */
export function removeHolding(world: World, id: ProvinceId, holding: Holding, reason: string): void {
  const { regent, type } = holding
  world.record(audienceOf(world.state, holding), { type: 'holding-lost', in: id, regent, holding: type, reason })
  for (const route of routesOf(world, id, holding)) {
    world.announce({ type: 'route-closed', in: id, route, reason: 'with the loss of its guild' })
  }
  if (type !== 'source') return
  tellOfSources(world, id)
  loseSource(world, regent, id)
}

/** Hands a holding on. It merges with any of its type that the heir has there, and brings its trade routes. */
export function passHolding(world: World, id: ProvinceId, holding: Holding, heir: RegentId, reason: string): void {
  const own = holdingOf(world.province(id), heir, holding.type) ?? newHolding(holding.type, heir)
  const routes = routesOf(world, id, holding).filter(
    ({ to }) => !routesOf(world, id, own).some((kept) => kept.to === to),
  )
  const merged = {
    ...own,
    level: own.level + holding.level,
    contested: own.contested || holding.contested,
    fortified: Math.max(own.fortified, holding.fortified),
  }
  setHolding(world, id, merged, reason)
  const place = { kind: 'holding', in: id, type: holding.type } as const
  passPage(world, { ...place, regent: holding.regent }, { ...place, regent: heir })
  if (holding.type === 'source') bequeathLines(world, holding.regent, heir, id)
  removeHolding(world, id, holding, reason)
  for (const { to } of routes) world.announce({ type: 'route-opened', in: id, route: { regent: heir, to } })
}
