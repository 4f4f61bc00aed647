import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { reason, regentId as regent, spellId as spell } from '../records/basics.ts'
import { check } from '../records/dice.ts'
import { court, domainSetup, matter, trouble } from '../records/domain.ts'
import { policy, regentChange } from '../records/regent.ts'

export const regentEvents = [
  event('domain-opened', 'A regent’s secrets as the campaign begins', { regent, domain: domainSetup }),
  event('seat-changed', 'A bot plays the seat, or with null the holder of its link', {
    regent,
    bot: policy.nullable(),
    minding: z
      .boolean()
      .optional()
      .describe(
        'Whether the bot only minds the realm for its player. If left out, it does unless the realm was a bot’s own',
      ),
  }),
  event('regent-changed', 'A regent has these new values', { regent, change: regentChange, reason }),
  event('regent-died', 'A regent dies. The estate passes in events of its own', { regent, reason }),
  event('court-changed', 'A regent keeps another kind of court', { regent, court, reason }),
  event('lieutenant-appointed', 'A regent gains a lieutenant', { regent, name: z.string() }),
  event('lieutenant-dismissed', 'A regent loses a lieutenant', { regent, name: z.string() }),
  event('item-gained', 'A regent gains one item', { regent, item: z.string(), reason }),
  event('item-lost', 'A regent loses or uses up one item', { regent, item: z.string(), reason }),
  event('spell-studied', 'A try at learning a realm spell failed, and helps the next', { regent, spell }),
  event('spell-learned', 'A regent knows a realm spell', { regent, spell }),
  event('training-progressed', 'The rounds of training done towards the next gain', { regent, training: z.number() }),
  event('trouble-arose', 'A random event strikes, or is rewritten', { regent, trouble }),
  event('trouble-ended', 'A random event is over', { regent, event: z.string(), answered: z.boolean() }),
  event('matter-raised', 'Something is put before the referee', { regent, matter }),
  event('matter-rolled', 'The referee calls for a roll on a matter', { regent, matter: z.number(), check }),
  event('matter-settled', 'The referee answers a matter', { regent, matter: z.number(), text: z.string() }),
]

export type RegentEvent = EventOf<typeof regentEvents>
