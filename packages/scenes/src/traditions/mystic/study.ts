import { forbid, idSchema } from '@leyline/rules/kernel'
import { counted } from '@leyline/rules/words'
import { z } from 'zod'
import { totalOf } from '../chances.ts'
import { actsOf, noSuchSpell, spellIn, unfit } from '../tradition.ts'
import type { StageWriter } from '../writer.ts'
import type { Mystic } from './sheet.ts'
import { wellOf } from './wells.ts'

export const HOURS_IN_A_WEEK = 24 * 7
const act = actsOf<Mystic>()

export const learn = act({
  schema: z.strictObject({ spell: idSchema, halve: z.enum(['gold', 'weeks']).optional() }),
  plan({ state, me }, { spell: id, halve }) {
    const spell = spellIn(state.stage, 'mystic', id)
    if (!spell) return noSuchSpell(id)
    if (me.spells.includes(id)) return forbid(`${me.name} already retains ${spell.name}.`)
    if (me.learning) return forbid(`${me.name} is already learning a spell.`)
    if (me.spells.length >= me.intelligence)
      return forbid(`${me.name} can retain only ${counted(me.intelligence, 'spell')}, and must forget one first.`)
    if (wellOf(state, me) === 0) return forbid(`${me.name} is at no well, and learning needs one.`)
    const scaled = (what: typeof halve, amount: number): number =>
      halve === undefined ? amount : halve === what ? Math.ceil(amount / 2) : amount * 2
    return (
      unfit(me) ??
      ((writer) => {
        const price = scaled('gold', 100 * totalOf(writer.throw(me, 'gold', 10, 2)))
        if (price > me.gold)
          return forbid(`The materials cost more than the ${me.gold} gold pieces that ${me.name} has.`)
        const weeks = scaled('weeks', totalOf(writer.throw(me, 'weeks', 6, 4)))
        const terms = `${spell.name} costs ${me.name} ${price} gold pieces, and will take ${counted(weeks, 'week')}.`
        writer.change(me, { gold: me.gold - price, learning: { spell: id, weeks, hoursDone: 0 } }, terms)
        return writer.tell(me, `${me.name} begins to study ${spell.name}.`)
      })
    )
  },
})

export const interrupt = act({
  schema: z.strictObject({}),
  plan: ({ me }) =>
    me.learning
      ? (writer) =>
          writer.change(me, { learning: null }, `${me.name}’s study is broken off, and must start from scratch.`)
      : forbid(`${me.name} is learning nothing.`),
})

export const forget = act({
  schema: z.strictObject({ spell: idSchema }),
  plan({ state, me }, { spell: id }) {
    const spell = spellIn(state.stage, 'mystic', id)
    if (!spell || !me.spells.includes(id)) return forbid(`${me.name} does not retain ${spell?.name ?? id}.`)
    const spells = me.spells.filter((other) => other !== id)
    return unfit(me) ?? ((writer) => writer.change(me, { spells }, `${me.name} lets go of ${spell.name}.`))
  },
})

/** Each day's end costs her 1 HP for each spell that she has no die for. */
function retain(writer: StageWriter, me: Mystic, hours: number): void {
  if (hours === 0 || me.dead) return
  const damage = Math.floor((me.hourOfDay + hours) / 24) * Math.max(0, me.spells.length - me.manaDice)
  const reason = damage > 0 ? `${me.name} loses ${damage} HP to spells held without mana.` : ''
  writer.change(me, { hourOfDay: (me.hourOfDay + hours) % 24 }, reason)
  writer.harm(me.id, damage)
}

function study(writer: StageWriter, me: Mystic, hours: number): void {
  if (!me.learning || hours === 0 || me.dead) return
  const { spell, weeks, hoursDone } = me.learning
  if (hoursDone + hours < weeks * HOURS_IN_A_WEEK)
    return writer.change(me, { learning: { spell, weeks, hoursDone: hoursDone + hours } })
  writer.change(me, { learning: null, spells: [...me.spells, spell] })
  writer.tell(me, `${me.name} masters ${spellIn(writer.stage, 'mystic', spell)?.name}.`)
}

export function review(writer: StageWriter, me: Mystic): void {
  if (me.learning && wellOf(writer.world.state, me) === 0)
    writer.change(me, { learning: null }, `${me.name} has lost the well, and the study must start from scratch.`)
}

export function passTime(writer: StageWriter, me: Mystic, hours: number): void {
  review(writer, me)
  const { learning } = writer.fresh(me)
  // A spell weighs on her only from the hour when she masters it.
  const studying = learning ? Math.min(hours, Math.max(1, learning.weeks * HOURS_IN_A_WEEK - learning.hoursDone)) : 0
  retain(writer, writer.fresh(me), studying)
  study(writer, writer.fresh(me), studying)
  retain(writer, writer.fresh(me), hours - studying)
}
