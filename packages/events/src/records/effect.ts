import { z } from 'zod'
import { provinceId } from './basics.ts'

const amount = z
  .union([z.number(), z.string()])
  .meta({ id: 'Amount', description: 'A number, or dice such as 2d4+1. A minus before dice takes away what they roll' })

const where = { in: provinceId.optional() }
const whom = { ...where, to: z.enum(['actor', 'ruler']).optional() }
const turns = z.number().optional()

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
    z.strictObject({ income: z.strictObject({ gb: amount.optional(), rp: amount.optional() }), turns, ...whom }),
  ])
  .meta({ id: 'Effect', description: 'One thing that an action, spell, asset, event or ruling does' })
