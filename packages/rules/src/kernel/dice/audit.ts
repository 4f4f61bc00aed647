import type { GameEvent } from '@leyline/events'
import { ORDER_PHASES, type When } from '../calendar.ts'
import type { RegentId } from '../ids.ts'
import { facesFromKey, hashOfKey, type Roll } from './dice.ts'

export type DiceVerdict =
  | 'fair'
  /** Its key has not been shown, so nothing can be said yet. */
  | 'sealed'
  /** The rolls were made with no hash given beforehand. */
  | 'unsealed'
  | 'wrong-key'
  | 'wrong-faces'

/** One key: the hash that promised it, and all that was rolled with it. */
export interface Seal extends When {
  /** A regent, or for a live roll a character. */
  readonly roller: string
  /** A live roll has a key to itself. Any other shares that of its phase. */
  readonly live: boolean
  readonly hash: string | null
  readonly key: string | null
  /** Whether it took the place of an earlier seal, as after a rewind or a fork. */
  readonly renewed: boolean
  readonly rolls: readonly Roll[]
}

export interface AuditedSeal extends Seal {
  readonly verdict: DiceVerdict
  /** The rolls whose faces do not follow from the key. */
  readonly wrong: readonly Roll[]
}

type OpenSeal = Omit<Seal, 'key' | 'rolls'> & { key: string | null; rolls: Roll[] }

function slotOf(regent: RegentId, { turn, phase }: When): string {
  return `${turn} ${phase} ${regent}`
}

/** The rolls in an event that were made with a phase's key. */
function rollsIn(event: GameEvent): Roll[] {
  return [
    'check' in event ? event.check?.roll : undefined,
    'tiebreak' in event ? event.tiebreak : undefined,
    ...('rolls' in event ? event.rolls : []),
    ...(event.type === 'treasury-changed' ? event.items.map(({ roll }) => roll) : []),
  ].filter((roll) => roll !== undefined)
}

/** Reads events in order, and gathers the seals that are used or opened. A roll or a key belongs to the latest seal before it. */
export class SealReader {
  readonly #latest = new Map<string, OpenSeal>()
  readonly #used = new Set<OpenSeal>()
  readonly #liveHashes = new Map<string, string>()
  #now: When = { turn: 1, phase: 'maintenance' }

  add(event: GameEvent): void {
    if (event.type === 'phase-opened' || event.type === 'rewound')
      this.#now = { turn: event.turn, phase: event.phase === 'dissipation' ? 'round-3' : event.phase }
    if (event.type === 'dice-sealed')
      for (const phase of ORDER_PHASES)
        this.#seal(event.regent, { turn: event.turn, phase }, event.hashes[phase] ?? null)
    if (event.type === 'dice-revealed') this.#use(event.regent, event).key = event.key
    if (event.type === 'live-dice-sealed') this.#liveHashes.set(event.character, event.hash)
    if (event.type === 'live-dice-thrown') {
      const { character: roller, key, roll } = event
      const hash = this.#liveHashes.get(roller) ?? null
      this.#used.add({ roller, live: true, ...this.#now, hash, key, renewed: false, rolls: [roll] })
      this.#liveHashes.delete(roller)
    }
    for (const roll of rollsIn(event)) this.#use(roll.roller, this.#now).rolls.push(roll)
  }

  /** Hands over those whose keys have been shown, so that a long log's rolls need not all be held at once. */
  takeOpened(): Seal[] {
    return this.#take([...this.#used].filter(({ key }) => key !== null))
  }

  takeAll(): Seal[] {
    return this.#take([...this.#used])
  }

  #take(seals: readonly OpenSeal[]): Seal[] {
    for (const seal of seals) this.#used.delete(seal)
    return seals.map((seal) => ({ ...seal, rolls: seal.rolls.splice(0) }))
  }

  #seal(regent: RegentId, { turn, phase }: When, hash: string | null): OpenSeal {
    const slot = slotOf(regent, { turn, phase })
    const made = {
      roller: regent,
      live: false,
      turn,
      phase,
      hash,
      key: null,
      renewed: this.#latest.has(slot),
      rolls: [],
    }
    this.#latest.set(slot, made)
    return made
  }

  #use(regent: RegentId, when: When): OpenSeal {
    const found = this.#latest.get(slotOf(regent, when)) ?? this.#seal(regent, when, null)
    this.#used.add(found)
    return found
  }
}

export function sealsIn(events: Iterable<GameEvent>): Seal[] {
  const reader = new SealReader()
  for (const event of events) reader.add(event)
  return reader.takeAll()
}

export function auditSeal(seal: Seal): AuditedSeal {
  const { hash, key, rolls } = seal
  if (hash === null) return { ...seal, verdict: 'unsealed', wrong: [] }
  if (key === null) return { ...seal, verdict: 'sealed', wrong: [] }
  if (hashOfKey(key) !== hash) return { ...seal, verdict: 'wrong-key', wrong: [] }
  const wrong = rolls.filter((roll) => facesFromKey(key, roll, roll.faces.length).join() !== roll.faces.join())
  return { ...seal, verdict: wrong.length > 0 ? 'wrong-faces' : 'fair', wrong }
}

/** Checks every roll in one viewer's stream, or in a whole log, with nothing but those events. */
export function auditDice(events: Iterable<GameEvent>): AuditedSeal[] {
  return sealsIn(events).map(auditSeal)
}

/** Whether an audit has found something wrong, rather than nothing or nothing yet. */
export function isFoul({ verdict }: AuditedSeal): boolean {
  return verdict !== 'fair' && verdict !== 'sealed'
}
