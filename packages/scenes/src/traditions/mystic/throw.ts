import { chancesOf, chanceThat, meanOf, totalOf } from '../chances.ts'
import type { Mystic } from './sheet.ts'

const WORKS_AT = 6
const SURGES_AT = 15
const DIE_BACK_EVERY = 30

export function actionsFor({ readied }: Mystic, dice: number): number {
  return readied ? 1 : 2 * dice + 1
}

function poolAfter({ manaDice, level }: Mystic, lost: number, total: number): number {
  return Math.min(level, manaDice - lost + Math.floor(total / DIE_BACK_EVERY))
}

export interface ManaThrow {
  readonly total: number
  readonly works: boolean
  readonly surges: boolean
  readonly lost: number
  readonly regained: number
  readonly damage: number
}

export function readThrow(mystic: Mystic, faces: readonly number[]): ManaThrow {
  const total = totalOf(faces)
  const lost = faces.filter((face) => face <= faces.length).length
  return {
    total,
    works: total >= WORKS_AT,
    surges: total >= SURGES_AT,
    lost,
    regained: poolAfter(mystic, lost, total) - (mystic.manaDice - lost),
    damage: faces.filter((face) => faces.indexOf(face) !== faces.lastIndexOf(face)).length,
  }
}

export interface ManaOdds {
  readonly dice: number
  readonly actions: number
  readonly works: number
  readonly surges: number
  readonly death: number
  readonly meanDamage: number
  /** Less any that come back. */
  readonly meanLost: number
}

/** Above any total, so that one score can carry both the total and the dice lost. */
const LOST = 1000

export function oddsOf(mystic: Mystic, dice: number): ManaOdds {
  const throws = chancesOf(dice, (face, times) => times * (face + (face <= dice ? LOST : 0)))
  const damage = chancesOf(dice, (_, times) => (times > 1 ? times : 0))
  return {
    dice,
    actions: actionsFor(mystic, dice),
    works: chanceThat(throws, (score) => score % LOST >= WORKS_AT),
    surges: chanceThat(throws, (score) => score % LOST >= SURGES_AT),
    death: chanceThat(damage, (points) => points > 0 && points >= mystic.hp),
    meanDamage: meanOf(damage, (points) => points),
    meanLost: meanOf(throws, (score) => mystic.manaDice - poolAfter(mystic, Math.floor(score / LOST), score % LOST)),
  }
}
