import { z } from 'zod'
import { whenFields } from '../../kernel/calendar.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { LONGEST_TEXT } from '../../kernel/text.ts'
import { amendmentsSchema } from '../../world/review.ts'
import type { World } from '../../world/world.ts'
import { moveDeadline } from '../clock/deadlines.ts'

export const deskCommandSchemas = {
  /** Adds these amendments to the phase under review, takes out those under `drop`, and drafts its outcome again. */
  review: amendmentsSchema.extend({ type: z.literal('review'), ...whenFields, drop: amendmentsSchema.optional() }),
  publish: z.object({
    type: z.literal('publish'),
    ...whenFields,
    /** Which draft its sender read, counting from 1. If there has been another since, it is refused. */
    draft: z.int().min(1).optional(),
    /** Last words, which follow those of the draft. */
    narratives: amendmentsSchema.shape.narratives.unwrap().optional(),
  }),
  rewind: z.object({
    type: z.literal('rewind'),
    ...whenFields,
    reason: z.string().max(LONGEST_TEXT).default(''),
    /** Whether characters and scenes go back too. */
    scenes: z.boolean().default(false),
    /** Whether the rulings, house rules and treaties of that phase go back too. */
    whole: z.boolean().optional(),
  }),
  /** Sent again with `archive`, it opens the archive of a campaign that has ended. */
  end: z.object({ type: z.literal('end'), archive: z.boolean().default(false) }),
}

export type PublishCommand = z.output<typeof deskCommandSchemas.publish>
export type RewindCommand = z.output<typeof deskCommandSchemas.rewind>

export function endCampaign(world: World, archive: boolean): Refusal | undefined {
  const { ended, archiveOpen } = world.state
  if (ended && (archiveOpen || !archive)) return forbid('The campaign has ended already.')
  if (!ended) {
    moveDeadline(world, null, 'step')
    world.announce({ type: 'campaign-ended' })
  }
  if (archive) world.announce({ type: 'archive-opened' })
  return undefined
}
