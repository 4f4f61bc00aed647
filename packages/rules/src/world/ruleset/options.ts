import { z } from 'zod'
import { durationSchema } from '../../kernel/duration.ts'

/** The variants that a campaign chooses when it is founded. */
export const optionsSchema = z.strictObject({
  pace: z.enum(['round', 'season']).default('round'),
  bidding: z.enum(['sealed', 'declared']).default('sealed'),
  review: z.boolean().default(false),
  forging: z.enum(['standard', 'discount', 'power']).default('standard'),
  upkeep: z.enum(['standard', 'power-up']).default('standard'),
  sources: z.enum(['public', 'hidden']).default('public'),
  war: z.enum(['simple', 'full']).optional().describe('If left out, full under 2e and brcs, and simple under 5e'),
  armies: z.enum(['public', 'hidden']).default('public'),
  referee: z.enum(['host', 'none']).default('host'),
  /** How much later than the players the spectators see the public log. */
  spectatorDelay: z.preprocess((delay) => (typeof delay === 'number' ? `${delay}s` : delay), durationSchema).optional(),
})

type Written = z.output<typeof optionsSchema>
export type Options = Readonly<Written & { war: NonNullable<Written['war']> }>

export const DEFAULT_OPTIONS: Options = { ...optionsSchema.parse({}), war: 'simple' }

export function isFullWar({ war }: Options): boolean {
  return war === 'full'
}
