import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { date, provinceId, regentId } from '../records/basics.ts'
import { domain } from '../records/domain.ts'
import { battleResult } from '../records/forces.ts'
import { ruling } from '../records/orders.ts'
import { geography, holding, provinceStanding } from '../records/province.ts'
import { regent } from '../records/regent.ts'
import { options, ruleset } from '../records/ruleset.ts'

const amendments = z
  .strictObject({
    overrides: z.array(
      z.strictObject({ regent: z.string(), place: z.string(), result: z.enum(['success', 'failure', 'void']) }),
    ),
    battles: z.array(battleResult),
    rulings: z.array(ruling),
    narratives: z.array(z.strictObject({ to: z.union([z.literal('all'), z.array(z.string())]), text: z.string() })),
  })
  .meta({ id: 'Amendments' })

export const deskEvents = [
  event('review-opened', 'The referee reviews the phase before anyone learns its outcome'),
  event('review-amended', 'All that the referee has added to the phase under review', { amendments }),
  event('review-closed', 'The referee publishes the phase'),
  event('rewound', 'Restates all that was public in a past phase. Each regent’s secrets follow', {
    ...date,
    epoch: z.number(),
    reason: z.string(),
    kept: z
      .literal(true)
      .optional()
      .describe(
        'It restates the phase as it was about to resolve, with its rulings and treaties, and not as it opened',
      ),
    ruleset,
    options: options.optional().describe('If they have been amended since'),
    changesOnly: z
      .literal(true)
      .optional()
      .describe('It lists only the provinces and regents of whom anything public has changed since. The rest stand'),
    provinces: z.array(provinceStanding),
    redrawn: z.array(geography).optional().describe('The provinces that have been redrawn or removed since'),
    regents: z.array(regent),
  }),
  event('domain-restored', 'Restates a regent’s secrets after a rewind', {
    regent: regentId,
    domain,
    hidden: z.array(z.strictObject({ in: provinceId, holding })),
  }),
  event('campaign-forked', 'From here on this is a campaign of its own, with new dice', {
    name: z.string(),
    epoch: z.number(),
    restored: z.literal(true).optional().describe('It was restored from a file that came without its dice'),
  }),
  event('campaign-ended', 'The campaign is over'),
  event('archive-opened', 'Anyone with a link may now read the whole log'),
]

export type DeskEvent = EventOf<typeof deskEvents>
