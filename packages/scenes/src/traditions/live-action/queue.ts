import { forbid, isRefusal, type Refusal } from '@leyline/rules/kernel'
import { MOST_ENTRIES, MOST_PETITIONS, type Petition } from '../../stage/sheet.ts'
import type { ActEffect, Situation } from '../tradition.ts'
import { MINUTE } from './ledger.ts'
import type { Mage } from './sheet.ts'

/** How far a phone's clock may run ahead, and how long it may be out of reach, before the referee is asked. */
const MOST_AHEAD = 2 * MINUTE
const MOST_BEHIND = 72 * 60 * MINUTE

export function untimely({ me, at: now }: Situation<Mage>, at: number): Refusal | undefined {
  if (at > now + MOST_AHEAD) return forbid('The phone dates it in the future.')
  if (at < now - MOST_BEHIND) return forbid('The phone dates it more than three days ago.')
  return at < (me.ledger.at(-1)?.at ?? 0) ? forbid('A later spell is already in the ledger.') : undefined
}

export function overburdened({ name, petitions }: Mage): Refusal | undefined {
  return petitions.length < MOST_PETITIONS ? undefined : forbid(`${name} has too many questions before the referee.`)
}

/**
 * An act with a time of its own has already happened in the field, so it is too late to refuse it. If the rules would
 * have, it goes before the referee instead. Either way the sheet notes that it was heard.
 */
export function queued(
  me: Mage,
  at: number | undefined,
  plan: ActEffect | Refusal,
  dispute: (refusal: Refusal) => Omit<Petition, 'id'>,
): ActEffect | Refusal {
  if (at === undefined) return plan
  return (
    (isRefusal(plan) ? overburdened(me) : undefined) ??
    ((writer) => {
      writer.change(me, { heard: [...me.heard, at].slice(-MOST_ENTRIES) })
      return isRefusal(plan) ? writer.petition(me, dispute(plan)) : plan(writer)
    })
  )
}

/** For an act that the referee need only know of. */
export function noted(deed: string): (refusal: Refusal) => Omit<Petition, 'id'> {
  return ({ message }) => ({ text: `${deed} ${message}`, verdicts: [{ id: 'strike', label: 'Noted' }], about: {} })
}
