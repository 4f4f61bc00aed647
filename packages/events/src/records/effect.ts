import { z } from 'zod'
import { provinceId } from './basics.ts'

const amount = z
  .union([z.number(), z.string()])
  .meta({ id: 'Amount', description: 'A number, or dice such as 2d4+1. A minus before dice takes away what they roll' })

const where = { in: provinceId.optional() }
const whom = { ...where, to: z.enum(['actor', 'ruler']).optional() }
const turns = z.number().optional()
const income = z.strictObject({ gb: amount.optional(), rp: amount.optional() })

export const effect = z
  .union([
    z.strictObject({ gb: amount, ...whom }),
    z.strictObject({ rp: amount, ...whom }),
    z.strictObject({ item: z.string(), take: z.boolean().optional(), ...whom }),
    z.strictObject({ loyalty: amount, ...where }),
    z.strictObject({ level: amount, ...where }),
    z.strictObject({ magic: amount, ...where }),
    z.strictObject({ raise: z.string(), count: amount.optional(), turns, ...whom }),
    z.strictObject({ bonus: amount, action: z.string().optional(), turns, ...whom }),
    z.strictObject({ income, turns, ...whom }),
  ])
  .meta({ id: 'Effect', description: 'One thing that an action, spell, asset, event or ruling does' })

const lasting = { name: z.string(), until: z.number().nullable().describe('The turn at whose end it ends, if any') }

export const lastingEffect = z
  .union([
    z.strictObject({ ...lasting, bonus: z.number(), action: z.string().optional(), ...where }),
    z.strictObject({ ...lasting, income }),
  ])
  .meta({ id: 'LastingEffect', description: 'A bonus or an income that a regent has for a time' })

export const asset = z
  .strictObject({ asset: z.string(), in: provinceId })
  .meta({ id: 'Asset', description: 'Something of the homebrew that a regent has built' })
