import { applicationSchema, decisionSchema, pageSettingsSchema, playerNameSchema } from '@leyline/protocol'
import { nameSchema } from '@leyline/rules/kernel'
import { z } from 'zod'

const hash = z.hash('sha256')
const time = z.iso.datetime({ precision: 3 })

/** The lines of an export that hold a campaign's page, its applications and its players' names. */
export const RECRUITING_LINES = [
  pageSettingsSchema.required().extend({ row: z.literal('page') }),
  applicationSchema.pick({ seat: true, name: true, contact: true, text: true }).extend({
    row: z.literal('application'),
    id: z.string().regex(/^[0-9a-f]{16}$/),
    number: z.int32(),
    hash,
    status: z.enum(['new', 'waiting', 'declined', 'accepted']),
    reply: decisionSchema.shape.reply,
    sent_at: time,
    decided_at: time.nullable(),
  }),
  z.object({ row: z.literal('player'), seat: nameSchema, link: hash, name: playerNameSchema }),
] as const
