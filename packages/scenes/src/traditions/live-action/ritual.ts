import { forbid, idSchema, named, type Refusal } from '@leyline/rules/kernel'
import { listed, spaced } from '@leyline/rules/words'
import { z } from 'zod'
import { instantSchema, without } from '../../stage/sheet.ts'
import { actsOf, unfit, voiceless, type ActEffect } from '../tradition.ts'
import type { StageWriter } from '../writer.ts'
import { noted, overburdened, queued } from './queue.ts'
import { armless, illegible, knows } from './requirements.ts'
import type { Mage } from './sheet.ts'

const VERDICTS = [
  { id: 'works', label: 'It works' },
  { id: 'fails', label: 'It goes wrong' },
  { id: 'unmet', label: 'Its conditions are not met' },
]

function lacking(me: Mage, ids: readonly string[]): Refusal | undefined {
  const missing = ids.filter((id) => !named(me.items, id))
  return missing.length > 0 ? forbid(`${me.name} lacks: ${listed(missing.map(spaced))}.`) : undefined
}

function planRitual(me: Mage, from: string): ActEffect | Refusal {
  const item = named(me.items, from)
  if (item?.kind !== 'ritual') return forbid(`${me.name} has no ritual called ${spaced(from)}.`)
  if (!knows(me, item.skill)) return forbid(`The ritual needs the skill ${spaced(item.skill)}.`)
  if (me.petitions.some(({ about }) => about.ritual === from))
    return forbid('That ritual is already before the referee.')
  const text = `${me.name} is ready to perform the ${spaced(from)}.${item.conditions && ` Its conditions: ${item.conditions}`}`
  return (
    unfit(me) ??
    voiceless(me) ??
    armless(me) ??
    illegible(me, item.language) ??
    lacking(me, item.components) ??
    overburdened(me) ??
    ((writer) => writer.petition(me, { text, verdicts: VERDICTS, about: { ritual: from } }))
  )
}

/** Asks the referee to oversee a ritual. Nothing is used up until he rules. */
export const ritual = actsOf<Mage>()({
  schema: z.strictObject({ from: idSchema, at: instantSchema.optional() }),
  plan: ({ me }, { from, at }) =>
    queued(me, at, planRitual(me, from), noted(`${me.name} asked to perform the ${spaced(from)}.`)),
})

export function settleRitual(writer: StageWriter, me: Mage, from: string, verdict: string): Refusal | void {
  if (verdict === 'unmet') return writer.tell(me, `The conditions of ${me.name}’s ${spaced(from)} are not met.`)
  const item = named(me.items, from)
  const burnt = [from, ...(item?.kind === 'ritual' ? item.components : [])]
  const works = verdict === 'works'
  const text = `${me.name}’s ${spaced(from)} ${works ? 'is complete' : 'goes wrong'}. Its text and components burn to ash.`
  const refusal = lacking(me, burnt)
  if (refusal) return refusal
  writer.change(me, { items: without(me.items, ...burnt), last: { works, ritual: from, text, at: writer.world.at } })
  return writer.tell(me, text)
}
