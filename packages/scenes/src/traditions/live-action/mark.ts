import { forbid, REFEREE, type Refusal } from '@leyline/rules/kernel'
import { spaced } from '@leyline/rules/words'
import { z } from 'zod'
import { CONDITIONS, instantSchema, type Condition } from '../../stage/sheet.ts'
import { suffers } from '../../stage/stage.ts'
import { actsOf, type ActEffect, type Situation } from '../tradition.ts'
import type { StageWriter } from '../writer.ts'
import { noted, overburdened, queued } from './queue.ts'
import type { Mage } from './sheet.ts'

const VERDICTS = [
  { id: 'wakes', label: 'They wake' },
  { id: 'sleeps', label: 'Still unconscious' },
]

export function isImposed(me: Mage, condition: Condition): boolean {
  return suffers(me, condition) && !me.marked?.includes(condition)
}

function inWords(me: Mage, condition: Condition, on: boolean): string {
  return `${me.name}: ${on ? '' : 'no longer '}${spaced(condition)}.`
}

function changesOf({ conditions, marked = [] }: Mage, condition: Condition, on: boolean): Partial<Mage> {
  const set = (ids: readonly string[]): string[] => [
    ...ids.filter((id) => id !== condition),
    ...(on ? [condition] : []),
  ]
  return { conditions: set(conditions), marked: set(marked) }
}

/** Lifts a condition of the referee's as openly as it was given. */
function lift(writer: StageWriter, me: Mage, condition: Condition): void {
  writer.change(me, changesOf(me, condition, false))
  writer.tell(me, inWords(me, condition, false))
}

function planWaking(me: Mage): ActEffect | Refusal {
  if (me.petitions.some(({ about }) => about.waking)) return forbid('The referee has already been asked.')
  const petition = {
    text: `${me.name} asks to wake from unconsciousness.`,
    verdicts: VERDICTS,
    about: { waking: true },
  }
  return overburdened(me) ?? ((writer) => writer.petition(me, petition))
}

function planMark({ me, viewer }: Situation<Mage>, condition: Condition, on: boolean): ActEffect | Refusal {
  if (!isImposed(me, condition))
    return (writer) => writer.change(me, changesOf(me, condition, on), inWords(me, condition, on))
  // Marking it again must not make it the player's own to lift.
  if (on) return () => undefined
  return condition === 'unconscious' && viewer !== REFEREE ? planWaking(me) : (writer) => lift(writer, me, condition)
}

/** In a field it is the player who knows of a gag or a wound. But one whom the referee has knocked out must ask to wake. */
export const mark = actsOf<Mage>()({
  schema: z.strictObject({
    condition: z.enum(CONDITIONS),
    on: z.boolean().default(true),
    at: instantSchema.optional(),
  }),
  plan(situation, { condition, on, at }) {
    const { me } = situation
    return queued(me, at, planMark(situation, condition, on), noted(inWords(me, condition, on)))
  },
})

export function settleWaking(writer: StageWriter, me: Mage, verdict: string): void {
  if (verdict === 'wakes' && suffers(me, 'unconscious')) lift(writer, me, 'unconscious')
}
