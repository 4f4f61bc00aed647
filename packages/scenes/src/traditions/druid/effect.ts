import { parseFormula } from '@leyline/rules/dice'
import { divineLines } from '../../seam.ts'
import { totalOf } from '../chances.ts'
import type { StageWriter } from '../writer.ts'
import type { Druid, DruidSpell } from './sheet.ts'

/** The HITS that a spell heals or deals, if it does either. */
export function measure(writer: StageWriter, me: Druid, spell: DruidSpell, greatest: boolean): number | null {
  const formula = spell.heals ?? spell.damage
  if (formula === undefined) return null
  const { count, sides, bonus } = parseFormula(formula)
  return Math.max(
    0,
    bonus + (greatest || count === 0 ? count * sides : totalOf(writer.throw(me, 'effect', sides, count))),
  )
}

export function effectInWords(spell: DruidSpell, effect: number | null): string {
  if (effect === null) return ''
  return spell.heals === undefined ? ` It deals ${effect} damage.` : ` It heals ${effect} HITS.`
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
