import { named } from '@leyline/rules/kernel'
import { spaced } from '@leyline/rules/words'
import { without } from '../../stage/sheet.ts'
import { totalOf } from '../chances.ts'
import type { StageWriter } from '../writer.ts'
import { asDruid } from './circle.ts'
import type { Druid } from './sheet.ts'
import { shareOf, type SpellOutcome, type Working } from './working.ts'

const HOURS_WITHOUT_THE_GIFT = 24
const HOURS_OF_A_NIGHT = 8

export function payEnd(writer: StageWriter, { spell, casters }: Working, outcome: SpellOutcome): void {
  for (const [place, { id }] of casters.entries()) {
    const caster = asDruid(writer.sheet(id))
    const share = shareOf(spell, outcome, casters.length, place)
    if (!caster || share === 0) continue
    const lacking = Math.max(0, share - caster.end)
    const price = `${spell.name} costs ${caster.name} ${share - lacking} END${lacking > 0 ? ` and ${lacking} HITS` : ''}.`
    writer.change(caster, { end: caster.end - share + lacking }, price)
    writer.harm(id, lacking)
  }
}

function mishapOf(me: Druid, face: number, on: string | undefined): [changes: Partial<Druid>, text: string] {
  if (face <= 3) return [{ giftLostFor: HOURS_WITHOUT_THE_GIFT }, `The gift leaves ${me.name} for a day.`]
  if (face <= 5) return [{ stun: 0 }, `${me.name}’s STUN drops to nothing.`]
  if (on === undefined || !named(me.items, on)) return [{}, 'The spell finds no item to destroy.']
  const runes = me.runes.filter((rune) => rune.on !== on)
  return [{ items: without(me.items, on), runes }, `The spell destroys ${me.name}’s ${spaced(on)}.`]
}

export function sufferMishap(writer: StageWriter, me: Druid, on: string | undefined): void {
  const faces = writer.throw(me, 'mishap', 6)
  const [changes, text] = mishapOf(me, totalOf(faces), on)
  writer.change(me, changes)
  writer.tell(me, text, faces)
}

/** A lost gift comes back by the hour, and END and STUN with a night's rest. */
export function passTime(writer: StageWriter, me: Druid, hours: number): void {
  const rested = hours >= HOURS_OF_A_NIGHT && { end: me.maxEnd, stun: me.maxStun }
  writer.change(me, { giftLostFor: Math.max(0, me.giftLostFor - hours), ...rested })
}
