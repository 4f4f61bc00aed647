import { goldText } from '../../kernel/gold.ts'
import type { Names } from '../../kernel/ids.ts'
import { named } from '../../kernel/maps.ts'
import { isSame } from '../../kernel/same.ts'
import { counted, either, listed, spaced } from '../../kernel/words.ts'
import { describeEffects } from './effect-wording.ts'
import {
  HOMEBREW_NOUNS,
  HOMEBREW_SECTIONS,
  titleOf,
  type Homebrew,
  type HomebrewAction,
  type HomebrewHolding,
  type HomebrewSection,
  type WithHomebrew,
  type Worded,
} from './homebrew.ts'

type Where = Names['where']
type EntryOf<S extends HomebrewSection> = Homebrew[S][string]

/** "2 GB and 1 RP", or "nothing". */
export function priceText({ gb, rp }: Readonly<Record<'gb' | 'rp', number>>): string {
  return [gb > 0 && `${goldText(gb)} GB`, rp > 0 && `${rp} RP`].filter(Boolean).join(' and ') || 'nothing'
}

function sentences(...parts: (string | false | undefined)[]): string {
  return parts
    .filter((part) => typeof part === 'string')
    .map((part) => (/[.!?]["”]?$/.test(part) ? part : `${part}.`))
    .join(' ')
}

export function describeHolding(holding: HomebrewHolding): string {
  return sentences(holding.text, `Each level yields ${priceText(holding)} in a turn`)
}

const SITES = {
  'own-province': 'a province that you rule',
  'own-holding': 'a province where you have a holding',
  'any-province': 'any province',
}

function describeAction(action: HomebrewAction, rules: WithHomebrew, where: Where): string {
  const { text, in: site, target, limit, effects, onFailure } = action
  const isRolled = target !== undefined
  return sentences(
    text,
    `It ${site ? `is taken in ${SITES[site]}, ` : ''}costs ${priceText(action)} and needs ${isRolled ? `a check against ${target}` : 'no roll'}`,
    `${isRolled ? 'If it succeeds,' : 'Then'} ${describeEffects(rules, effects, where)}`,
    isRolled && onFailure.length > 0 && `If it fails, ${describeEffects(rules, onFailure, where)}`,
    limit !== undefined && `It can be taken ${limit === 1 ? 'once' : counted(limit, 'time')} a turn`,
    isRolled && site && 'The ruler, and all with law there, may bid',
  )
}

const DESCRIBERS: {
  readonly [S in HomebrewSection]: (entry: EntryOf<S>, rules: WithHomebrew, where: Where) => string
} = {
  actions: describeAction,
  spells: (spell, rules, where) =>
    sentences(spell.text, `For ${priceText(spell)}, ${describeEffects(rules, spell.effects, where)}`),
  assets: (asset, rules, where) =>
    sentences(
      asset.text,
      `It costs ${priceText(asset)} to build${asset.upkeep > 0 ? `, and ${goldText(asset.upkeep)} GB a turn to keep` : ''}`,
      asset.eachTurn.length > 0 && `In each maintenance, ${describeEffects(rules, asset.eachTurn, where)}`,
      asset.limit !== undefined && `A regent may have ${asset.limit} in a province`,
    ),
  events: ({ text, rolls, effects }, rules, where) =>
    sentences(
      text,
      `${rolls.length > 0 ? `On an event roll of ${either(rolls.map(String))}` : 'When the referee raises it'}, ${describeEffects(rules, effects, where)}`,
    ),
  units: ({ text, muster, pay, strength, traits }) =>
    sentences(
      text,
      `A unit costs ${goldText(muster)} GB to muster and ${goldText(pay)} GB a turn, and has a strength of ${strength}`,
      traits.length > 0 && `It counts as ${listed(traits)}`,
    ),
  holdings: describeHolding,
  terrains: ({ text, maxLevel, road }) =>
    sentences(text, `A province of it can reach level ${maxLevel}, and a road there costs ${goldText(road)} GB`),
}

/** All that the reference says of one entry of the homebrew. */
export function describeEntry<S extends HomebrewSection>(
  rules: WithHomebrew,
  section: S,
  key: string,
  where: Where = String,
): string {
  const entry = named(rules.homebrew[section] as Readonly<Record<string, EntryOf<S>>>, key)
  return entry ? DESCRIBERS[section](entry, rules, where) : ''
}

/** A key of `disable` in words: "death plague", or "the kind of unit “Monsters”". */
export function describeSwitch(rules: WithHomebrew, written: string): string {
  const section = HOMEBREW_SECTIONS.find((each) => written.startsWith(`${each}.`))
  if (!section) return spaced(written)
  return `the ${HOMEBREW_NOUNS[section]} “${titleOf(rules, section, written.slice(section.length + 1))}”`
}

/** A sentence for each thing that differs, which says how it now stands. */
export function homebrewChanges(before: WithHomebrew, after: WithHomebrew, where?: Where): string[] {
  const entries = HOMEBREW_SECTIONS.flatMap((section) =>
    Object.keys({ ...before.homebrew[section], ...after.homebrew[section] }).flatMap((key) => {
      const [old, now] = [before, after].map(({ homebrew }) => named<Worded>(homebrew[section], key))
      if (isSame(old, now)) return []
      const called = `${HOMEBREW_NOUNS[section]} “${titleOf(now ? after : before, section, key)}”`
      if (!now) return `The ${called} is removed.`
      const lead = old ? `The ${called} changes` : `There is a new ${called}`
      return sentences(lead, describeEntry(after, section, key, where))
    }),
  )
  const switched = (from: WithHomebrew, to: WithHomebrew, how: string): string[] => {
    const keys = to.homebrew.disable.filter((key) => !from.homebrew.disable.includes(key))
    return keys.length > 0 ? [`Switched ${how}: ${listed(keys.map((key) => describeSwitch(to, key)))}.`] : []
  }
  return [...entries, ...switched(before, after, 'off'), ...switched(after, before, 'on again')]
}
