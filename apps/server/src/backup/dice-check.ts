import type { GameEvent } from '@leyline/events'
import {
  auditSeal,
  hashOfKey,
  isFoul,
  keyedDice,
  liveKey,
  sealsIn,
  type AuditedSeal,
  type Dice,
} from '@leyline/rules/dice'
import { dateName, ORDER_PHASES } from '@leyline/rules/kernel'
import type { EventRow } from '@leyline/store'

/** Besides those that hold rolls, an audit needs only these events. */
const FRAMING = new Set<GameEvent['type']>([
  'phase-opened',
  'rewound',
  'dice-sealed',
  'dice-revealed',
  'live-dice-sealed',
])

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
  readonly #events: GameEvent[] = []
  /** By their hashes, so that a roll can be checked before its key is shown. */
  readonly #keys = new Map<string, string>()
  #strangers: number[] = []

  constructor(secret: string) {
    this.#dice = keyedDice(secret)
  }

  add({ seq, body }: EventRow, event: GameEvent, epoch: number): void {
    if (FRAMING.has(event.type) || body.includes('"faces":')) this.#events.push(event)
    if (event.type === 'campaign-forked') this.#strangers = []
    else if (!this.#followsFromSecret(event, epoch)) this.#strangers.push(seq)
  }

  finish(): { rolls: number; problems: string[] } {
    const seals = sealsIn(this.#events).map((seal) =>
      auditSeal({ ...seal, key: seal.key ?? this.#keys.get(seal.hash ?? '') ?? null }),
    )
    return {
      rolls: seals.reduce((sum, { verdict, rolls }) => sum + (verdict === 'fair' ? rolls.length : 0), 0),
      problems: [
        ...seals.filter(isFoul).map(describe),
        ...this.#strangers.map((seq) => `Event ${seq} holds dice that do not follow from the campaign’s secret`),
      ],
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
