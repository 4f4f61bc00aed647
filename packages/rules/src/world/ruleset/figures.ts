import { goldText } from '../../kernel/gold.ts'
import { isSame } from '../../kernel/same.ts'
import { spaced } from '../../kernel/words.ts'
import { withoutHomebrew } from '../homebrew/tables.ts'
import type { Ruleset } from './ruleset.ts'

/** Every figure of a ruleset by its dotted path, a list counting as one. */
export function figuresByPath(ruleset: Ruleset): Map<string, unknown> {
  const { edition, homebrew, ...figures } = withoutHomebrew(ruleset)
  const within = (part: unknown, path: readonly string[]): [string, unknown][] =>
    typeof part !== 'object' || part === null || Array.isArray(part)
      ? [[path.join('.'), part]]
      : Object.entries(part).flatMap(([key, value]) => within(value, [...path, key]))
  return new Map(within(figures, []))
}

/** Whether the figure at a dotted path is in GB. An order's own says so by its name: `gb`, `gbPerLevel`, `bendGb`. */
export function isPrice(path: string): boolean {
  return /^court\.|^upkeep\.(?!assetsPerBar)|(^|\.)(gb\w*|\w+Gb|road|muster|pay|tribute|harvest)$/.test(path)
}

/** "actions.forge-ley-line.rpPerProvince" as "forge ley line RP per province". */
function figureName(path: string): string {
  return spaced(path.replace(/^(actions|spells|formulas)\./, ''))
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/\b(rp|gb)\b/g, (unit) => unit.toUpperCase())
    .replaceAll('.', ' ')
}

function figureText(path: string, value: unknown): string {
  if (typeof value === 'number' && isPrice(path)) return goldText(value)
  if (Array.isArray(value)) return `[${value.map((entry) => figureText(path, entry)).join(', ')}]`
  return typeof value === 'string' && /\s/.test(value) ? `“${value}”` : String(value)
}

/** A phrase for each figure that differs: "ley upkeep goes from 1 to 2". */
export function figureChanges(before: Ruleset, after: Ruleset): string[] {
  const old = figuresByPath(before)
  return [...figuresByPath(after)]
    .filter(([path, value]) => !isSame(old.get(path), value))
    .map(([path, value]) => {
      const change = old.has(path) ? `goes from ${figureText(path, old.get(path))} to` : 'is set at'
      return `${figureName(path)} ${change} ${figureText(path, value)}`
    })
}
