import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { provinceId, reason, regentId as regent, spellId } from '../records/basics.ts'
import { modifier } from '../records/dice.ts'
import { work } from '../records/domain.ts'
import { enchantment, holding, holdingType, provinceChange, tradeRoute } from '../records/province.ts'

export const landEvents = [
  event('province-changed', 'A province has these new values', { in: provinceId, change: provinceChange, reason }),
  event('holding-changed', 'A holding is created, or now stands as this', { in: provinceId, holding, reason }),
  event('holding-lost', 'A holding leaves the map', { in: provinceId, regent, holding: holdingType, reason }),
  event('route-opened', 'A trade route starts here', { in: provinceId, route: tradeRoute }),
  event('route-closed', 'A trade route ends', { in: provinceId, route: tradeRoute, reason }),
  event('enchantment-laid', 'A spell is in force over a province', { in: provinceId, enchantment }),
  event('enchantment-ended', 'A spell over a province ends', { in: provinceId, spell: spellId, reason }),
  event('loyalty-weighed', 'What moved a province’s loyalty at the turn’s end', {
    regent,
    in: provinceId,
    causes: z.array(modifier),
  }),
  event('work-progressed', 'Walls are begun, or rise. With nothing remaining they are finished', { regent, work }),
  event('work-abandoned', 'Unfinished walls are lost with their site', { regent, work }),
]

export type LandEvent = EventOf<typeof landEvents>
