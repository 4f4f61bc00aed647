import type { GameEvent } from '@leyline/events'
import {
  auditSeal,
  hashOfKey,
  isFoul,
  keyedDice,
  liveKey,
  SealReader,
  type AuditedSeal,
  type Dice,
  type Seal,
} from '@leyline/rules/dice'
import { dateName, ORDER_PHASES } from '@leyline/rules/kernel'
import type { EventRow } from '@leyline/store'

function describe({ roller, verdict, wrong, ...when }: AuditedSeal): string {
  const dice = `The dice of ${roller} in ${dateName(when, null)}`
  if (verdict === 'unsealed') return `${dice} were never sealed`
  if (verdict === 'wrong-key') return `${dice} have a key that does not match its hash`
  const rolls = wrong.map(({ label, faces }) => `${label} (${faces.join(', ')})`)
  return `${dice} show faces that their key does not give: ${rolls.join('; ')}`
}

/** Checks every roll against its key and hash, and the keys since the last fork against the campaign's secret. */
export class DiceCheck {
  readonly #dice: Dice
  readonly #seals = new SealReader()
  readonly #fouls: string[] = []
  /** By their hashes, so that a roll can be checked before its key is shown. */
  readonly #keys = new Map<string, string>()
  #rolls = 0
  #strangers: number[] = []

  constructor(secret: string) {
    this.#dice = keyedDice(secret)
  }

  add({ seq }: EventRow, event: GameEvent, epoch: number): void {
    this.#seals.add(event)
    if (event.type === 'phase-resolved') this.#audit(this.#seals.takeOpened())
    if (event.type === 'campaign-forked') this.#strangers = []
    else if (!this.#followsFromSecret(event, epoch)) this.#strangers.push(seq)
  }

  finish(): { rolls: number; problems: string[] } {
    this.#audit(this.#seals.takeAll())
    return {
      rolls: this.#rolls,
      problems: [
        ...this.#fouls,
        ...this.#strangers.map((seq) => `Event ${seq} holds dice that do not follow from the campaign’s secret`),
      ],
    }
  }

  #audit(seals: readonly Seal[]): void {
    for (const seal of seals) {
      const audit = auditSeal({ ...seal, key: seal.key ?? this.#keys.get(seal.hash ?? '') ?? null })
      this.#keys.delete(seal.hash ?? '')
      if (audit.verdict === 'fair') this.#rolls += audit.rolls.length
      if (isFoul(audit)) this.#fouls.push(describe(audit))
    }
  }

  /** A key that is revealed must match its hash, so it is enough to check the hashes. */
  #followsFromSecret(event: GameEvent, epoch: number): boolean {
    if (event.type === 'live-dice-thrown') return event.key === liveKey(this.#dice, event.roll)
    if (event.type !== 'dice-sealed') return true
    return ORDER_PHASES.every((phase) => {
      const key = this.#dice.key(event.regent, { turn: event.turn, phase, epoch })
      const hash = hashOfKey(key)
      this.#keys.set(hash, key)
      return hash === event.hashes[phase]
    })
  }
}
