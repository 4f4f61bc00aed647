import { goldText } from '../../kernel/gold.ts'
import type { Names } from '../../kernel/ids.ts'
import { named } from '../../kernel/maps.ts'
import { counted, listed, spaced } from '../../kernel/words.ts'
import type { Amount, Effect, Income } from './effect.ts'
import { nounOf, type WithHomebrew } from './homebrew.ts'
import type { LastingEffect } from './lasting.ts'

type Where = Names['where']

function isLoss(amount: Amount): boolean {
  return String(amount).startsWith('-')
}

/** "2", "⅔" or "2d4+1", whichever way it goes. */
function sizeOf(amount: Amount): string {
  return typeof amount === 'number' ? goldText(Math.abs(amount)) : amount.replace(/^-/, '')
}

function signedSize(amount: Amount): string {
  const size = sizeOf(amount)
  return `${isLoss(amount) ? '−' : '+'}${/[+-]/.test(size) ? `(${size})` : size}`
}

function incomeText({ gb, rp }: Income): string {
  const sums = [gb !== undefined && `${signedSize(gb)} GB`, rp !== undefined && `${signedSize(rp)} RP`]
  return `${listed(sums.filter((sum) => sum !== false))} a turn`
}

function bonusText(rules: WithHomebrew, bonus: Amount, action: string | undefined, place: string): string {
  if (action === undefined) return `${signedSize(bonus)} to all checks${place}`
  const section = named(rules.homebrew.spells, action) ? 'spells' : 'actions'
  return `${signedSize(bonus)} to ${nounOf(rules, section, action)}${place}`
}

function moved(figure: string, amount: Amount, unit = ''): string {
  const size = sizeOf(amount)
  return `${figure} ${isLoss(amount) ? 'falls' : 'rises'} by ${size}${unit && ` ${unit}${size === '1' ? '' : 's'}`}`
}

/** "the regent gains 2d4 GB", "loyalty rises by 1 step in Ash". */
export function describeEffect(rules: WithHomebrew, effect: Effect, where: Where = String): string {
  const place = effect.in === undefined ? '' : ` in ${where(effect.in)}`
  if ('loyalty' in effect) return `${moved('loyalty', effect.loyalty, 'step')}${place}`
  if ('level' in effect) return `${moved('the province’s level', effect.level)}${place}`
  if ('magic' in effect) return `${moved('the province’s magic', effect.magic)}${place}`

  const ruler = effect.in === undefined ? 'the province’s ruler' : `the ruler of ${where(effect.in)}`
  const who = effect.to === 'ruler' ? ruler : 'the regent'
  const gets = (amount: Amount): string => `${who} ${isLoss(amount) ? 'loses' : 'gains'} ${sizeOf(amount)}`
  if ('gb' in effect) return `${gets(effect.gb)} GB`
  if ('rp' in effect) return `${gets(effect.rp)} RP`
  if ('item' in effect) return `${who} ${effect.take ? 'loses' : 'gains'} the ${spaced(effect.item)}`

  const time = effect.turns === undefined ? '' : ` for ${counted(effect.turns, 'turn')}`
  if ('bonus' in effect) return `${who} has ${bonusText(rules, effect.bonus, effect.action, place)}${time}`
  if ('income' in effect) return `${who} has ${incomeText(effect.income)}${time}`
  const { raise, count = 1 } = effect
  return `${who} raises ${count} ${count === 1 ? 'unit' : 'units'} of ${nounOf(rules, 'units', raise)}${place}${time}`
}

export function describeEffects(rules: WithHomebrew, effects: readonly Effect[], where?: Where): string {
  return listed(effects.map((effect) => describeEffect(rules, effect, where))) || 'nothing changes'
}

/** "+2 to contest in Edlin, until the end of turn 3". */
export function describeLasting(rules: WithHomebrew, effect: LastingEffect, where: Where): string {
  const what =
    'income' in effect
      ? incomeText(effect.income)
      : bonusText(rules, effect.bonus, effect.action, effect.in === undefined ? '' : ` in ${where(effect.in)}`)
  return effect.until === null ? what : `${what}, until the end of turn ${effect.until}`
}
