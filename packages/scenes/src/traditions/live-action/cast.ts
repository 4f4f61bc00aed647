import { forbid, named, type Refusal } from '@leyline/rules/kernel'
import { counted } from '@leyline/rules/words'
import { absent, actsOf, noSuchSpell, spellIn, unfit, voiceless, type ActEffect, type Situation } from '../tradition.ts'
import type { StageWriter } from '../writer.ts'
import { incantFlaw, incantFor } from './incant.ts'
import { queued, untimely } from './queue.ts'
import { burnOut, castingSchema, release, type Casting } from './release.ts'
import { armless, costOf, overdrawn, tooSoon, unlearned, wouldKill } from './requirements.ts'
import type { Mage, MageSpell } from './sheet.ts'

const VERDICTS = [
  { id: 'stands', label: 'It stands' },
  { id: 'strike', label: 'Strike it out' },
  { id: 'fatal', label: 'It fails and kills' },
]

function unspoken(me: Mage, spell: MageSpell, { from, incant = incantFor(me, spell) }: Casting): Refusal | undefined {
  if (from !== undefined) return undefined
  const flaw = incant === undefined ? `${me.name} has no incant for ${spell.name} yet.` : incantFlaw(incant, spell)
  return flaw === undefined ? undefined : forbid(flaw)
}

function outOfRange(spell: MageSpell, { target }: Casting): Refusal | undefined {
  const most = spell.range === 'touch' ? 1 : spell.bags
  return target.length > most ? forbid(`${spell.name} reaches at most ${counted(most, 'target')}.`) : undefined
}

function planCast(situation: Situation<Mage>, casting: Casting): ActEffect | Refusal {
  const { state, me } = situation
  const { at = situation.at, from } = casting
  const spell = spellIn<MageSpell>(state.stage, 'live-action', casting.spell)
  if (!spell) return noSuchSpell(casting.spell)
  const cost = costOf(spell, from === undefined ? undefined : named(me.items, from))
  const refusal =
    unfit(me) ??
    voiceless(me) ??
    armless(me) ??
    unlearned(me, spell, from) ??
    unspoken(me, spell, casting) ??
    outOfRange(spell, casting) ??
    absent(situation, ...casting.target) ??
    (casting.at === undefined ? undefined : untimely(situation, at)) ??
    tooSoon(me, at) ??
    overdrawn(me, cost, at, casting.force)
  if (refusal) return refusal
  const isFatal = wouldKill(me, cost, at) && !casting.disrupted
  return (writer) => (isFatal ? burnOut(writer, me, spell, at) : release(writer, me, spell, casting, at))
}

export const cast = actsOf<Mage>()({
  schema: castingSchema,
  plan(situation, casting) {
    const { state, me } = situation
    const name = spellIn(state.stage, 'live-action', casting.spell)?.name ?? casting.spell
    return queued(me, casting.at, planCast(situation, casting), ({ message }) => ({
      text: `${me.name} cast ${name} in the field, but it conflicts with the ledger. ${message}`,
      verdicts: VERDICTS,
      about: { casting },
    }))
  },
})

export function settleCast(writer: StageWriter, me: Mage, written: unknown, verdict: string): Refusal | void {
  if (verdict === 'strike') return undefined
  const { data: casting } = castingSchema.safeParse(written)
  const spell = casting && spellIn<MageSpell>(writer.stage, 'live-action', casting.spell)
  if (!casting || !spell) return forbid('That spell is not in the book, so the cast can only be struck out.')
  const at = Math.min(casting.at ?? Infinity, writer.world.at)
  return verdict === 'fatal' ? burnOut(writer, me, spell, at) : release(writer, me, spell, casting, at)
}
