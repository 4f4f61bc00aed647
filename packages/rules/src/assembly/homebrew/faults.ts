import { ASSET_ORDERS } from '../../features/homebrew/kinds.ts'
import { BUILDINGS } from '../../features/land/works.ts'
import { parseFormula } from '../../kernel/dice/formula.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { named } from '../../kernel/maps.ts'
import { needsSite, type Effect } from '../../world/homebrew/effect.ts'
import {
  HOMEBREW_NOUNS,
  HOMEBREW_SECTIONS,
  type Homebrew,
  type HomebrewSection,
} from '../../world/homebrew/homebrew.ts'
import { withHomebrew } from '../../world/homebrew/tables.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import { builtInsOf, type Catalogue } from './built-in.ts'

/** A mistake, and the keys that lead to it. */
export interface Mistake {
  readonly path: readonly PropertyKey[]
  readonly message: string
}

/** What effects may name. */
interface Surroundings {
  readonly ruleset: Ruleset
  readonly provinces: { has(id: ProvinceId): boolean }
}

/** Words that stand where a type of holding can, and mean something else. */
export const NOT_HOLDINGS = [...BUILDINGS, 'province', 'route']

/** Words that orders already use where a key of the section would stand. */
const RESERVED: Partial<Record<HomebrewSection, readonly string[]>> = {
  actions: ['cast', ...ASSET_ORDERS.map(({ id }) => id)],
  spells: ['cast', ...ASSET_ORDERS.map(({ id }) => id)],
  holdings: NOT_HOLDINGS,
}

const under = (above: readonly PropertyKey[], mistakes: readonly Mistake[]): Mistake[] =>
  mistakes.map(({ path, message }) => ({ path: [...above, ...path], message }))

/** "actions › feast › effects › 1: This is missing.", counting list items from 1. */
export function mistakeText({ path, message }: Mistake): string {
  const place = path.map((step) => (typeof step === 'number' ? step + 1 : String(step))).join(' › ')
  return `${place && `${place}: `}${message}.`
}

/** The kinds of order that a bonus or a stance can name, which it can even while they are switched off. */
export function keysOfOrders(ruleset: Ruleset, builtIn = builtInsOf(ruleset)): string[] {
  const { actions, spells } = ruleset.homebrew
  return ['cast', ...builtIn.actions.keys(), ...builtIn.spells.keys(), ...Object.keys({ ...actions, ...spells })]
}

/** What effects name that does not exist. `isSited` says whether their cause has a province. */
export function mistakesInEffects(
  { ruleset, provinces }: Surroundings,
  effects: readonly Effect[],
  isSited: boolean,
  builtIn = builtInsOf(ruleset),
): Mistake[] {
  return effects.flatMap((effect, index) => {
    const found: Mistake[] = []
    const note = (key: string, message: string): number => found.push({ path: [index, key], message })
    if (effect.in !== undefined && !provinces.has(effect.in)) note('in', `There is no province "${effect.in}"`)
    if (!isSited && needsSite([effect])) note('in', 'This effect needs a province, and none is given')
    if ('raise' in effect && !named(ruleset.units, effect.raise))
      note('raise', `There is no kind of unit "${effect.raise}"`)
    if ('bonus' in effect && effect.action !== undefined && !keysOfOrders(ruleset, builtIn).includes(effect.action))
      note('action', `There is no action "${effect.action}"`)
    return found
  })
}

function clashes(homebrew: Homebrew, builtIn: Catalogue): Mistake[] {
  return HOMEBREW_SECTIONS.flatMap((section) =>
    Object.keys(homebrew[section]).flatMap((key) => {
      // Actions and spells are both kinds of order, and so share their keys.
      const rivals = section === 'actions' || section === 'spells' ? (['actions', 'spells'] as const) : [section]
      const taken = rivals.find((rival) => builtIn[rival].has(key))
      const clash = [
        taken && `There is already a built-in ${HOMEBREW_NOUNS[taken]} called "${key}"`,
        RESERVED[section]?.includes(key) && `The rules have another use for the word "${key}"`,
        section === 'spells' && Object.hasOwn(homebrew.actions, key) && `An action is called "${key}" too`,
      ].find((found) => typeof found === 'string')
      return clash ? { path: [section, key], message: `${clash}. Choose another key` } : []
    }),
  )
}

function idleSwitches(homebrew: Homebrew, builtIn: Catalogue): Mistake[] {
  const keys = HOMEBREW_SECTIONS.flatMap((section) =>
    [
      ...builtIn[section].keys(),
      ...Object.keys(homebrew[section]),
      ...(section === 'actions' ? ASSET_ORDERS.map(({ id }) => id) : []),
    ].flatMap((key) => [key, `${section}.${key}`]),
  )
  const known = new Set(keys)
  return homebrew.disable.flatMap((key, index) =>
    known.has(key) ? [] : { path: ['disable', index], message: `There is nothing called "${key}" to switch off` },
  )
}

function mistakesInRolls({ eventRoll, homebrew }: Ruleset): Mistake[] {
  const { count, sides, bonus } = parseFormula(eventRoll)
  const claims = new Map<number, string>()
  return Object.entries(homebrew.events).flatMap(([key, { rolls }]) =>
    rolls.flatMap((total, index) => {
      const path = ['events', key, 'rolls', index]
      const claimant = claims.get(total) ?? key
      claims.set(total, claimant)
      if (total < count + bonus || total > count * sides + bonus)
        return { path, message: `The event roll is ${eventRoll}, which never comes to ${total}` }
      return claimant === key ? [] : { path, message: `The event "${claimant}" already comes on ${total}` }
    }),
  )
}

/** All that is wrong with homebrew of a sound form, were it to take the place of this ruleset's own. */
export function mistakesInHomebrew(around: Surroundings, homebrew: Homebrew): Mistake[] {
  const builtIn = builtInsOf(around.ruleset)
  const ruleset = withHomebrew(around.ruleset, homebrew)
  const check = (path: readonly string[], effects: readonly Effect[], isSited = true): Mistake[] =>
    under(path, mistakesInEffects({ ...around, ruleset }, effects, isSited, builtIn))
  const { actions, spells, assets, events } = homebrew
  return [
    ...clashes(homebrew, builtIn),
    ...idleSwitches(homebrew, builtIn),
    ...mistakesInRolls(ruleset),
    ...Object.entries(actions).flatMap(([key, { in: site, target, effects, onFailure }]) => [
      ...check(['actions', key, 'effects'], effects, site !== undefined),
      ...check(['actions', key, 'onFailure'], onFailure, site !== undefined),
      ...(target === undefined && onFailure.length > 0
        ? [{ path: ['actions', key, 'onFailure'], message: 'With no target there is no roll, so it never fails' }]
        : []),
    ]),
    ...Object.entries(spells).flatMap(([key, { effects }]) => check(['spells', key, 'effects'], effects)),
    ...Object.entries(assets).flatMap(([key, { eachTurn }]) => check(['assets', key, 'eachTurn'], eachTurn)),
    ...Object.entries(events).flatMap(([key, { effects }]) => check(['events', key, 'effects'], effects)),
  ]
}
