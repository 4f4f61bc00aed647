import { forbid, idSchema } from '@leyline/rules/kernel'
import { counted } from '@leyline/rules/words'
import { z } from 'zod'
import { absent, actsOf, noSuchSpell, spellIn, unfit, upon } from '../tradition.ts'
import type { Mystic } from './sheet.ts'
import { actionsFor, readThrow, type ManaThrow } from './throw.ts'

export function manaDiceInWords(count: number): string {
  return count === 1 ? '1 mana die' : `${count} mana dice`
}

function aftermath({ total, works, surges, lost, regained, damage }: ManaThrow): string {
  return [
    `${total}, and it ${works ? 'works' : 'fails'}.`,
    lost > 0 && `${manaDiceInWords(lost)} lost.`,
    regained > 0 && `${manaDiceInWords(regained)} drawn back.`,
    damage > 0 && `The backlash deals ${damage} HP.`,
    surges && 'The surge readies the next spell.',
  ]
    .filter(Boolean)
    .join(' ')
}

export const cast = actsOf<Mystic>()({
  schema: z.strictObject({ spell: idSchema, throw: z.int().min(1), target: idSchema.optional() }),
  plan(situation, { spell: id, throw: dice, target }) {
    const { me, state } = situation
    const spell = spellIn(state.stage, 'mystic', id)
    if (!spell) return noSuchSpell(id)
    const refusal = unfit(me) ?? absent(situation, target)
    if (refusal) return refusal
    if (!me.spells.includes(id)) return forbid(`${me.name} does not retain ${spell.name}.`)
    if (dice > me.manaDice) return forbid(`${me.name} has ${manaDiceInWords(me.manaDice)}, and cannot throw ${dice}.`)
    return (writer) => {
      const faces = writer.throw(me, 'cast', 6, dice)
      const result = readThrow(me, faces)
      const actions = actionsFor(me, dice)
      const deed = `${me.name} casts ${spell.name}${upon(state.stage, target)} at level ${dice}`
      const text = `${deed}, in ${counted(actions, 'action')}: ${aftermath(result)}`
      writer.change(me, {
        manaDice: me.manaDice - result.lost + result.regained,
        readied: result.surges,
        last: { ...result, spell: id, level: dice, actions, faces, text },
      })
      writer.tell(me, text, faces)
      writer.harm(me.id, result.damage)
    }
  },
})
