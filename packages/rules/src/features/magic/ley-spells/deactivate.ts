import { roundsAfter } from '../../../kernel/calendar.ts'
import { goldText } from '../../../kernel/gold.ts'
import { counted } from '../../../kernel/words.ts'
import { refreshLoans } from '../../ley/loans.ts'
import { ownBid } from '../../orders/fields.ts'
import { defineSpell } from '../spell.ts'
import { borderField, knowsOfLine, planAttack } from './attack.ts'

export const deactivateLeyLine = defineSpell({
  id: 'deactivate-ley-line',
  title: 'Deactivate ley line',
  school: 'arcane',
  figures: { level: 3, caster: 3, rp: 4, gb: 1, rounds: 3, guess: 15 },
  fields: { between: borderField, rp: ownBid },
  explain: ({ rp, gb, rounds, guess }) =>
    `For ${rp} RP and ${goldText(gb)} GB, nobody can use a rival's line or its hook-ups for the rest of this round and ${counted(rounds, 'round')} more. ` +
    `It must cross the border that you name and run through the province of casting. Without a sighting, it needs a check against ${guess}.`,
  describe: ({ between }, sight) => `deactivate the ley line between ${between.map(sight.where).join(' and ')}`,
  plan: (order, sight, { rp, gb, rounds, guess }) => ({
    rp,
    gb,
    check: knowsOfLine(sight, order) ? undefined : { target: guess, bid: order.rp },
    ...planAttack(sight, order, (world, { owner, span }) => {
      world.confide({ type: 'line-deactivated', regent: owner, name: span.name, until: roundsAfter(sight.now, rounds) })
      refreshLoans(world, owner)
    }),
  }),
})
