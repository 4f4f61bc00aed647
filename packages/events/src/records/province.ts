import { z } from 'zod'
import { provinceId, regentId, spellId, when } from './basics.ts'

export const terrain = z.string().meta({ id: 'Terrain', description: 'A key of the ruleset’s table of terrain' })

export const holdingType = z
  .string()
  .meta({ id: 'HoldingType', description: 'law, temple, guild, source, or a type of the campaign’s homebrew' })

export const holding = z
  .strictObject({
    type: holdingType,
    regent: regentId,
    level: z.number(),
    contested: z.boolean(),
    fortified: z.number().describe('Levels of walls'),
  })
  .meta({ id: 'Holding' })

export const tradeRoute = z.strictObject({ regent: regentId, to: provinceId }).meta({ id: 'TradeRoute' })

export const enchantment = z
  .strictObject({ spell: spellId, rp: z.number().describe('What dispelling it costs'), until: when })
  .meta({ id: 'Enchantment' })

/** What a `province-changed` can change. */
const provinceAttributes = {
  terrain,
  level: z.number(),
  magic: z.number(),
  loyalty: z.enum(['rebellious', 'poor', 'average', 'high']),
  ruler: regentId.nullable(),
  occupier: regentId.nullable(),
  besieger: regentId.nullable(),
  blockader: regentId.nullable(),
  castle: z.number(),
  road: z.boolean(),
  palace: z.number(),
  shipyard: z.number(),
  seaport: z.boolean(),
  attitudes: z.record(regentId, z.enum(['hostile', 'unfriendly', 'indifferent', 'friendly', 'helpful'])),
}

export const provinceChange = z.strictObject(provinceAttributes).partial()

export const provinceStanding = z
  .strictObject({
    id: provinceId,
    name: z.string(),
    ...provinceAttributes,
    holdings: z.array(holding),
    routes: z.array(tradeRoute).describe('The trade routes that start here'),
    enchantments: z.array(enchantment),
  })
  .meta({ id: 'ProvinceStanding', description: 'A province without its geography' })

const point = z.tuple([z.number(), z.number()]).meta({ id: 'Point', description: 'x, and y growing southward' })

const lie = {
  realm: z.string().nullable(),
  at: point.nullable(),
  shape: z.array(z.array(point)).nullable().describe('Closed rings'),
  borders: z.array(provinceId),
  sea: z.array(z.strictObject({ to: provinceId, miles: z.number() })),
}

export const geography = z
  .strictObject({ id: provinceId, ...lie })
  .meta({ id: 'Geography', description: 'Where a province lies' })

export const province = z.strictObject({ ...provinceStanding.shape, ...lie }).meta({ id: 'Province' })
