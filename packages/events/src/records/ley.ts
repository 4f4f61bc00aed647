import { z } from 'zod'
import { date, lineName, provinceId, regentId, spellId, when } from './basics.ts'

export const path = z.array(provinceId)

export const border = z
  .tuple([provinceId, provinceId])
  .meta({ id: 'Border', description: 'The provinces on either side, sorted' })

export const guard = z
  .strictObject({ spell: spellId, until: when.nullable().describe('Null for a trap') })
  .meta({ id: 'Guard' })

const forged = {
  name: lineName,
  born: z.strictObject({ ...date, initiative: z.number() }),
  active: z.boolean(),
}

export const span = z
  .strictObject({
    kind: z.literal('span'),
    ...forged,
    path,
    origin: provinceId,
    stops: path.describe('Its former ends, which stay taps'),
    joins: lineName.nullable(),
    deactivatedUntil: when.nullable(),
    guards: z.array(guard),
  })
  .meta({ id: 'Span' })

const hookUp = z
  .strictObject({ kind: z.literal('hook-up'), ...forged, line: lineName, at: provinceId })
  .meta({ id: 'HookUp' })

export const line = z.discriminatedUnion('kind', [span, hookUp]).meta({ id: 'Line' })

export const ancientLine = z.strictObject({ name: lineName, path }).meta({ id: 'AncientLine' })

export const loan = z
  .strictObject({ to: regentId, sources: z.array(provinceId), lines: z.array(lineName), until: when })
  .meta({ id: 'Loan', description: 'A ley link, as its lender has it' })

export const borrowedPower = z
  .strictObject({
    from: regentId,
    sources: z.array(z.strictObject({ in: provinceId, level: z.number() })),
    conduits: z.array(
      z.strictObject({ name: lineName, path, taps: path, state: z.enum(['active', 'inactive', 'deactivated']) }),
    ),
    until: when,
  })
  .meta({ id: 'BorrowedPower', description: 'All that one lender’s links give' })
