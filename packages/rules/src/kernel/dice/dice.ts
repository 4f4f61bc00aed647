import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { When } from '../calendar.ts'
import type { RegentId } from '../ids.ts'

/** What a throw is for. With its roller's key for the phase, this fixes the faces. */
export interface Throw {
  readonly roller: RegentId
  readonly label: string
  /** Tells apart one roller's throws of a label within a phase: an order's place, a province, a line. */
  readonly place: string
  readonly sides: number
  /** A throw in a scene, which has a key of its own. */
  readonly live?: true
}

export interface Roll extends Throw {
  readonly faces: readonly number[]
}

/** A phase that is played again after a rewind is in a new epoch, and has new keys. */
export interface Playing extends When {
  readonly epoch?: number
}

/** The only source of chance that the rules know. */
export interface Dice {
  key(roller: RegentId, when: Playing): string
  faces(wanted: Throw, count: number, when: Playing): number[]
}

function sign(key: string, message: readonly (string | number)[]): Uint8Array {
  return hmac(sha256, utf8ToBytes(key), utf8ToBytes(JSON.stringify(message)))
}

/** What a regent is given before he orders, so that he can check the key afterwards. */
export function hashOfKey(key: string): string {
  return bytesToHex(sha256(utf8ToBytes(key)))
}

/** The faces that a key gives. With 48 bits to a die, the bias of the remainder is below one in 10¹¹. */
export function facesFromKey(key: string, { label, place, sides }: Throw, count: number): number[] {
  return Array.from({ length: count }, (_, die) => {
    const bits = sign(key, [label, place, die]).subarray(0, 6)
    return (bits.reduce((sum, byte) => sum * 256 + byte, 0) % sides) + 1
  })
}

/** The key of one throw in a scene. It belongs to no phase, so it can be sealed however long the throw is in coming. */
export function liveKey(dice: Pick<Dice, 'key'>, { roller, place }: Pick<Throw, 'roller' | 'place'>): string {
  return dice.key(JSON.stringify([roller, place]), { turn: 0, phase: 'maintenance' })
}

/** Dice whose keys, one for each regent and phase, all follow from a campaign's secret. */
export function keyedDice(secret: string): Dice {
  const key = (roller: RegentId, { turn, phase, epoch = 0 }: Playing): string =>
    bytesToHex(sign(secret, [roller, turn, phase === 'dissipation' ? 'round-3' : phase, epoch]))
  return {
    key,
    faces: (wanted, count, when) =>
      facesFromKey(wanted.live ? liveKey({ key }, wanted) : key(wanted.roller, when), wanted, count),
  }
}
