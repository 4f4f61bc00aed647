import { decimalGold, goldIn, goldText, isRefusal } from '@leyline/rules/kernel'
import { withHomebrew } from '@leyline/rules/homebrew'
import { defaultRulesetOf, houseRulesSchema, isPrice, rulesetWith, type Ruleset } from '@leyline/rules/ruleset'
import { faultOf } from '@leyline/rules/words'
import { mergeParts, ScenarioError } from '@leyline/scenario'
import type { Edit } from './edits.ts'
import type { EditedWorld } from './world.ts'

/** One figure, text or list of a ruleset. */
export interface HouseRuleFigure {
  readonly path: readonly string[]
  readonly value: unknown
}

export function figuresIn(table: unknown, path: readonly string[] = []): HouseRuleFigure[] {
  if (typeof table !== 'object' || table === null || Array.isArray(table)) return [{ path, value: table }]
  return Object.entries(table).flatMap(([key, value]) => figuresIn(value, [...path, key]))
}

export function figureKey({ path }: Pick<HouseRuleFigure, 'path'>): string {
  return path.join(' › ')
}

export function textOf({ path, value }: HouseRuleFigure): string {
  if (typeof value === 'number' && isPrice(path.join('.'))) return goldText(value)
  return typeof value === 'string' ? value : JSON.stringify(value)
}

function numberIn({ path }: Pick<HouseRuleFigure, 'path'>, text: string): number {
  if (isPrice(path.join('.'))) return decimalGold(goldIn(text) ?? NaN)
  return text === '' ? NaN : Number(text.replace('−', '-'))
}

/** Reads what was typed over a figure: text stays text, and numbers and lists are JSON. */
export function retyped(figure: HouseRuleFigure, text: string): HouseRuleFigure {
  if (typeof figure.value === 'number') return { ...figure, value: numberIn(figure, text) }
  try {
    return { ...figure, value: typeof figure.value === 'string' ? text : JSON.parse(text.replaceAll('−', '-')) }
  } catch {
    throw new ScenarioError(`${figureKey(figure)}: write it in the form of ${textOf(figure)}.`)
  }
}

function asPart({ path, value }: HouseRuleFigure): unknown {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value)
}

/** What is wrong with a number that is typed over one, whatever the other figures are. */
export function faultOfNumber({ path, value }: HouseRuleFigure, text: string): string | undefined {
  if (typeof value !== 'number') return undefined
  return faultOf(houseRulesSchema, asPart({ path, value: numberIn({ path }, text) }))
}

export function rulesetOf({
  edition,
  ruleset = {},
  homebrew,
}: Partial<Pick<EditedWorld, 'edition' | 'ruleset' | 'homebrew'>>): Ruleset {
  const result = rulesetWith(ruleset, defaultRulesetOf({ edition }))
  if (isRefusal(result)) throw new ScenarioError(result.message)
  return homebrew ? withHomebrew(result, homebrew) : result
}

/** An undefined value goes back to the default. */
export function setHouseRule(figure: HouseRuleFigure): Edit {
  return (world) => {
    const others = figuresIn(world.ruleset ?? {}).filter((other) => figureKey(other) !== figureKey(figure))
    const parts = [...others, figure].filter(({ value }) => value !== undefined).map(asPart)
    const changed = { ...world, ruleset: mergeParts(parts) as EditedWorld['ruleset'] }
    rulesetOf(changed)
    return changed
  }
}
