import type { State } from '@leyline/campaign'
import { millisecondsOf } from '@leyline/rules/clock'
import { HOMEBREW_NOUNS, HOMEBREW_SECTIONS, titleOf, withoutHomebrew } from '@leyline/rules/homebrew'
import { goldText, isMapping, isSame, named } from '@leyline/rules/kernel'
import { defaultRulesetOf, isPrice, type Options, type Ruleset } from '@leyline/rules/ruleset'
import { capitalised, counted, listed, spaced } from '@leyline/rules/words'

const VARIANTS: readonly [isChosen: (options: Options) => boolean, sentence: string][] = [
  [({ referee }) => referee === 'none', 'There is no referee'],
  [({ review }) => review, 'The referee reviews results before they are published'],
  [({ bidding }) => bidding === 'declared', 'Bids are made after actions are declared'],
  [({ sources }) => sources === 'hidden', 'Sources are hidden from rivals'],
  [({ forging }) => forging === 'discount', 'Ley lines can be extended, and hook-ups are cheap'],
  [({ forging }) => forging === 'power', 'Every province on a ley line is a tap'],
  [({ upkeep }) => upkeep === 'power-up', 'Ley upkeep is paid only to power a line up'],
]

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const

/** "36 hours": in the largest unit that measures it whole. */
export function spanText(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => milliseconds % each === 0) ?? ['second', 1000]
  return counted(milliseconds / size, unit)
}

/** How often orders are due. */
export function paceOf({ options, clock }: State): string {
  const { deadline } = clock.settings
  const span = deadline === null ? undefined : millisecondsOf(deadline)
  const due = span ? `${spanText(span)} for each` : deadline === null ? 'no deadlines' : `deadlines ${deadline}`
  return `A ${options.pace} at a time, with ${due}`
}

function wordsOf(key: string): string {
  return spaced(key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`))
}

function changedFigures(own: unknown, printed: unknown, path: readonly string[] = []): string[] {
  if (isMapping(own))
    return Object.entries(own).flatMap(([key, value]) =>
      changedFigures(value, isMapping(printed) ? named(printed, key) : undefined, [...path, key]),
    )
  if (isSame(own, printed)) return []
  const text = (value: unknown): string => {
    if (typeof value === 'number' && isPrice(path.join('.'))) return goldText(value)
    return typeof value === 'string' ? value : JSON.stringify(value)
  }
  const instead = printed === undefined ? '' : `, not ${text(printed)}`
  return [`${capitalised(path.map(wordsOf).join(' › '))}: ${text(own)}${instead}`]
}

function homebrewOf(ruleset: Ruleset): string[] {
  const { disable, ...sections } = ruleset.homebrew
  return [
    ...HOMEBREW_SECTIONS.flatMap((section) =>
      Object.keys(sections[section]).map(
        (key) => `A new ${HOMEBREW_NOUNS[section]}: ${titleOf(ruleset, section, key)}`,
      ),
    ),
    ...(disable.length > 0 ? [`Not in play: ${listed(disable.map(spaced))}`] : []),
  ]
}

/** Each way in which a campaign departs from its edition, as a line for someone who has yet to join. */
export function houseRulesOf({ options, ruleset }: State): string[] {
  return [
    ...VARIANTS.filter(([isChosen]) => isChosen(options)).map(([, sentence]) => sentence),
    ...homebrewOf(ruleset),
    ...changedFigures(withoutHomebrew(ruleset), defaultRulesetOf(ruleset)),
  ]
}
