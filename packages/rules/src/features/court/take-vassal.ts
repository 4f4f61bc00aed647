import type { RegentId } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { isBlooded } from '../../world/regent.ts'
import type { Sight } from '../../world/sight.ts'
import { regent } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { changeRegent, consents, owesFealty, refuseParty } from '../regents/dealings.ts'

/** Why a regent cannot become this one's vassal. */
export function refuseFealty(sight: Sight, id: RegentId): Refusal | undefined {
  const vassal = sight.regent(id)
  if (!isBlooded(vassal)) return forbid(`${vassal.name} is unblooded, and cannot be invested.`)
  if (vassal.liege !== null)
    return forbid(`${vassal.name} is already the vassal of ${sight.regent(vassal.liege).name}.`)
  if (sight.me.wars.includes(id)) return forbid(`Make peace with ${vassal.name} first.`)
  return owesFealty(sight, sight.me.id, id) ? forbid(`You owe fealty to ${vassal.name} yourself.`) : undefined
}

export const takeVassal = defineOrder({
  id: 'take-vassal',
  tag: { do: 'investiture' },
  recognises: (order) => 'vassal' in order,
  title: 'Investiture: take a vassal',
  group: 'Court',
  takes: 'action',
  figures: {},
  fields: { vassal: regent('Vassal') },
  explain: () =>
    'Makes a blooded regent your vassal, if he gives an order to accept in the same round. Each turn his bloodline modifier, if it is positive, goes to you instead of him, and your troops may cross each other’s land.',
  describe: ({ vassal }, sight) => `take ${sight.regent(vassal).name} as a vassal`,
  plan: ({ vassal }, sight) =>
    refuseParty(sight, vassal) ??
    refuseFealty(sight, vassal) ?? {
      caution: `${sight.regent(vassal).name} must accept in the same round.`,
      succeed({ world }) {
        if (!consents(world, vassal, sight.me.id)) return 'missed'
        changeRegent(world, vassal, { liege: sight.me.id }, 'by investiture')
      },
    },
})
