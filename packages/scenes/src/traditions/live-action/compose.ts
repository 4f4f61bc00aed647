import { forbid, idSchema, type Refusal } from '@leyline/rules/kernel'
import { z } from 'zod'
import { instantSchema, MOST_ENTRIES } from '../../stage/sheet.ts'
import { actsOf, noSuchSpell, spellIn, type ActEffect } from '../tradition.ts'
import { incantFlaw } from './incant.ts'
import { noted, queued } from './queue.ts'
import { incantSchema, type Mage, type MageSpell } from './sheet.ts'

function planIncant(me: Mage, spell: MageSpell, incant: string): ActEffect | Refusal {
  const incants = { ...me.incants, [spell.id]: incant }
  if (Object.keys(incants).length > MOST_ENTRIES) return forbid(`A sheet holds at most ${MOST_ENTRIES} incants.`)
  const flaw = incantFlaw(incant, spell)
  return flaw ? forbid(flaw) : (writer) => writer.change(me, { incants }, `${me.name}’s incant is now “${incant}”.`)
}

/** Writes an incant on the sheet ahead of play, or rewrites one. */
export const compose = actsOf<Mage>()({
  schema: z.strictObject({ spell: idSchema, incant: incantSchema, at: instantSchema.optional() }),
  plan({ state, me }, { spell: id, incant, at }) {
    const spell = spellIn<MageSpell>(state.stage, 'live-action', id)
    const plan = spell ? planIncant(me, spell, incant) : noSuchSpell(id)
    return queued(me, at, plan, noted(`${me.name} wrote a new incant.`))
  },
})
