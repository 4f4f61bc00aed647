import { parseFormula } from '@leyline/rules/dice'
import { divineLines } from '../../seam.ts'
import type { Character } from '../../stage/stage.ts'
import { totalOf } from '../chances.ts'
import type { StageWriter } from '../writer.ts'
import type { Druid, DruidSpell } from './sheet.ts'

interface Measure {
  readonly effect: number | null
  readonly words: string
}

export type Victim = Pick<Character, 'name' | 'dead'>

export const NO_EFFECT: Measure = { effect: null, words: '' }

/** The HITS that a spell heals or deals, if it does either. It does neither to the dead. */
export function measure(
  writer: StageWriter,
  me: Druid,
  spell: DruidSpell,
  greatest: boolean,
  victim?: Victim,
): Measure {
  const formula = spell.heals ?? spell.damage
  if (formula === undefined) return NO_EFFECT
  if (victim?.dead) return { effect: null, words: ` It comes too late for ${victim.name}, who is dead.` }
  const { count, sides, bonus } = parseFormula(formula)
  const thrown = greatest || count === 0 ? count * sides : totalOf(writer.throw(me, 'effect', sides, count))
  const effect = Math.max(0, bonus + thrown)
  return { effect, words: spell.heals === undefined ? ` It deals ${effect} damage.` : ` It heals ${effect} HITS.` }
}

/** Lets a spell that has worked loose on its target and on the land. */
export function unleash(
  writer: StageWriter,
  me: Druid,
  spell: DruidSpell,
  effect: number | null,
  target?: string,
): void {
  if (effect !== null && target !== undefined) writer.harm(target, spell.heals === undefined ? effect : -effect)
  if (spell.divination && spell.skills.includes('hazel') && me.regent !== null && me.in !== null)
    divineLines(writer.world, me.regent, me.in)
}
