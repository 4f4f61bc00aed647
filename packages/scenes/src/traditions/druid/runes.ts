import { forbid, idSchema, named, REFEREE, type Refusal } from '@leyline/rules/kernel'
import { counted, spaced } from '@leyline/rules/words'
import { z } from 'zod'
import { MOST_ENTRIES } from '../../stage/sheet.ts'
import { totalOf } from '../chances.ts'
import { absent, actsOf, spellIn, unfit, upon } from '../tradition.ts'
import { measure, NO_EFFECT, unleash } from './effect.ts'
import type { Druid, DruidSpell } from './sheet.ts'
import { RUNE_ROOM, RUNE_ROOM_ADDED, TRIGGERS } from './tables.ts'
import { bonusOf, workingOf } from './working.ts'

/** Where a rune stands when it is on the priest's own skin. */
export const PERSON = 'person'

export function capacityOf({ items }: Druid, on: string): number {
  const item = named(items, on)
  if (!item) return on === PERSON ? RUNE_ROOM.person : 0
  const makings = (['fine', 'expensive', 'exotic'] as const).filter((making) => item[making])
  return RUNE_ROOM[item.kind] + totalOf(makings.map((making) => RUNE_ROOM_ADDED[making]))
}

export function runesOn({ runes }: Druid, on: string): number {
  return runes.filter((rune) => rune.on === on).length
}

export function noRoom(me: Druid, on: string): Refusal | undefined {
  if (me.runes.length >= MOST_ENTRIES) return forbid(`A priest keeps at most ${MOST_ENTRIES} runes.`)
  const capacity = capacityOf(me, on)
  if (runesOn(me, on) < capacity) return undefined
  return forbid(`${me.name}’s ${spaced(on)} holds ${counted(capacity, 'rune')}, and has no room for another.`)
}

function fits<T>(wanted: T | undefined, value: T): boolean {
  return wanted === undefined || wanted === value
}

export const trigger = actsOf<Druid>()({
  schema: z.strictObject({
    spell: idSchema,
    on: idSchema.optional(),
    /** With `cutFor`, it tells apart runes of one spell on one thing. Those that agree in all four are interchangeable. */
    greatest: z.boolean().optional(),
    cutFor: idSchema.nullish(),
    /** What has happened to the rune. Left out, it is whatever the rune waits for. */
    when: z.enum(TRIGGERS).optional(),
    target: idSchema.optional(),
    /** The target's defence against an aimed rune. Left out, it is the spell's difficulty. */
    defence: z.int().min(0).max(1000).optional(),
  }),
  plan(situation, { spell: id, on, greatest, cutFor, when, ...values }) {
    const { state, me, viewer } = situation
    const spell = spellIn<DruidSpell>(state.stage, 'druid', id)
    const rune = me.runes.find(
      (each) =>
        each.spell === id && fits(on, each.on) && fits(greatest, each.greatest) && fits(cutFor, each.target ?? null),
    )
    if (!spell || !rune) return forbid(`${me.name} has no such rune waiting.`)
    if (when !== undefined && when !== spell.trigger)
      return forbid(`${spell.name} waits for another trigger: ${spaced(spell.trigger)}.`)
    const target = values.target ?? rune.target
    // A rune outlasts its maker, so the referee can always set it off.
    const refusal = (viewer === REFEREE ? undefined : unfit(me)) ?? absent(situation, target)
    if (refusal) return refusal
    return (writer) => {
      const defence = values.defence ?? spell.difficulty
      const faces = spell.aimed ? writer.throw(me, 'cast', 6, 3) : []
      const total = totalOf(faces) + bonusOf(workingOf(me, [], spell))
      const hits = !spell.aimed || total >= defence
      const victim = target === undefined ? undefined : writer.sheet(target)
      const { effect, words } = hits ? measure(writer, me, spell, rune.greatest, victim) : NO_EFFECT
      const aim = spell.aimed ? `: ${total} against ${defence}, and it ${hits ? 'hits' : 'misses'}` : ''
      const text = `${me.name}’s rune ${spell.name} wakes${upon(state.stage, target)}${aim}.${words}`
      writer.change(me, {
        runes: me.runes.filter((other) => other !== rune),
        last: { works: true, spell: id, hits, effect, faces, text, ...(spell.aimed && { total, difficulty: defence }) },
      })
      writer.tell(me, text, faces)
      if (hits) unleash(writer, me, spell, effect, target)
    }
  },
})
