import { z } from 'zod'

type Id<Kind extends string> = z.ZodType<string & { readonly idOf?: Kind }>

export const provinceId: Id<'province'> = z.string().meta({ id: 'ProvinceId' })
export const regentId: Id<'regent'> = z.string().meta({ id: 'RegentId' })
export const lineName: Id<'line'> = z.string().meta({ id: 'LineName', description: 'Unique among one regent’s lines' })
export const unitId: Id<'unit'> = z.string().meta({ id: 'UnitId', description: 'Unique among one regent’s units' })
export const spellId: Id<'spell'> = z.string().meta({ id: 'SpellId' })

export const instant = z.number().meta({ id: 'Instant', description: 'Milliseconds since 1970' })
export const reason = z.string().meta({ id: 'Reason', description: 'A phrase that can follow the fact, or empty' })

export const orderPhase = z.enum(['maintenance', 'round-1', 'round-2', 'round-3'])
export const date = { turn: z.number(), phase: z.enum([...orderPhase.options, 'dissipation']) }
export const when = z.strictObject(date).meta({ id: 'When' })

export const audience = z
  .union([z.literal('all'), z.array(regentId)])
  .meta({ id: 'Audience', description: 'Everyone, or these seats and the referee' })
