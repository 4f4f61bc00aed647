import { idSchema, named } from '@leyline/rules/kernel'
import { listed, spaced } from '@leyline/rules/words'
import { z } from 'zod'
import { instantSchema, MOST_ENTRIES, without } from '../../stage/sheet.ts'
import { nameOfCharacter, type Character } from '../../stage/stage.ts'
import type { StageWriter } from '../writer.ts'
import { incantFlaw, incantFor } from './incant.ts'
import { MINUTE, running } from './ledger.ts'
import { costOf } from './requirements.ts'
import { incantSchema, isHelpful, type Mage, type MageSpell } from './sheet.ts'

export const castingSchema = z.strictObject({
  spell: idSchema,
  /** Whoever was touched, or hit by a bag, meant or not. Left out for a miss, or for someone with no sheet. */
  target: z.union([idSchema.transform((id) => [id]), z.array(idSchema).max(10)]).default([]),
  incant: incantSchema.optional(),
  /** The scroll, tome or wand. */
  from: idSchema.optional(),
  disrupted: z.boolean().default(false),
  /** Someone with no sheet called “no effect”. */
  resisted: z.boolean().default(false),
  force: z.boolean().default(false),
  /** When it was cast, if a phone queued it. */
  at: instantSchema.optional(),
})
export type Casting = z.output<typeof castingSchema>

function isWarded(bearer: Character | undefined, spell: MageSpell, at: number): boolean {
  return (
    bearer !== undefined &&
    !isHelpful(spell) &&
    !spell.dispels &&
    running(bearer, at).some(({ wards, since }) => wards && since <= at)
  )
}

function affect(writer: StageWriter, bearer: Character, spell: MageSpell, at: number): void {
  const { id, name, flag, wards, minutes } = spell
  // A spell that has just ended stays for the minute in which its flag must come off.
  const recent = bearer.effects.filter(({ until }) => at < until + MINUTE)
  if (spell.dispels)
    writer.change(bearer, {
      effects: recent.map((effect) => (effect.since > at ? effect : { ...effect, until: Math.min(effect.until, at) })),
    })
  else if (minutes > 0) {
    const others = recent.filter((effect) => effect.spell !== id).slice(1 - MOST_ENTRIES)
    writer.change(bearer, {
      effects: [...others, { spell: id, name, flag, wards, since: at, until: at + minutes * MINUTE }],
    })
  }
}

function itemsAfter({ items }: Mage, from: string | undefined): Mage['items'] {
  const item = from === undefined ? undefined : named(items, from)
  if (from === undefined || !item) return items
  if (item.kind === 'wand') return { ...items, [from]: { ...item, charges: Math.max(0, item.charges - 1) } }
  return item.kind === 'scroll' ? without(items, from) : items
}

function report(
  writer: StageWriter,
  me: Mage,
  last: { works: boolean; spell: string; text: string },
  at: number,
): void {
  writer.change(me, { last: { ...last, at } })
  writer.tell(me, last.text, [], at)
}

export function burnOut(writer: StageWriter, me: Mage, spell: MageSpell, at: number): void {
  const text = `${me.name} draws more than a body can bear, and ${spell.name} fails.`
  report(writer, me, { works: false, spell: spell.id, text }, at)
  writer.kill(me)
}

/** Carries out a cast that has been allowed, by the rules or by the referee. One that fails costs nothing. */
export function release(writer: StageWriter, me: Mage, spell: MageSpell, casting: Casting, at: number): void {
  const { from, incant } = casting
  const targets = [...new Set(casting.target)]
  const item = from === undefined ? undefined : named(me.items, from)
  const names = (ids: string[]): string => listed(ids.map((id) => nameOfCharacter(writer.stage, id)))
  const fail = (text: string): void => report(writer, me, { works: false, spell: spell.id, text }, at)

  const hasRoom = Object.keys(me.incants).length < MOST_ENTRIES
  if (from === undefined && incant && hasRoom && !incantFor(me, spell) && !incantFlaw(incant, spell))
    writer.change(me, { incants: { ...me.incants, [spell.id]: incant } })
  if (casting.disrupted) return fail(`${me.name}’s ${spell.name} is disrupted.`)

  const source = from === undefined ? '' : ` from the ${spaced(from)}`
  const deed = `${me.name} casts ${spell.name}${source}${targets.length > 0 ? ` on ${names(targets)}` : ''}.`
  const warded = targets.filter((id) => isWarded(writer.sheet(id), spell, at))
  const struck = targets.filter((id) => !warded.includes(id))
  if (struck.length === 0 && (warded.length > 0 || (casting.resisted && !isHelpful(spell))))
    return fail(`${deed} “No effect!”`)

  const points = from !== undefined && !item ? 0 : costOf(spell, item)
  const cast = { at, received: writer.world.at, spell: spell.id, points, from: from ?? null }
  writer.enterCast(me, cast)
  if (item) writer.change(me, { items: itemsAfter(me, from) })
  const text = warded.length > 0 ? `${deed} “No effect!” from ${names(warded)}.` : deed
  report(writer, me, { works: true, spell: spell.id, text }, at)
  // A spell on the ground is its caster's to keep track of.
  for (const id of spell.flag === 'ground' ? [me.id] : struck) {
    const bearer = writer.sheet(id)
    if (bearer) affect(writer, bearer, spell, at)
  }
}
