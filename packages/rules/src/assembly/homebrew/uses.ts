import { effectsOn } from '../../features/effects/lasting.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { counted, listed } from '../../kernel/words.ts'
import type { BidScope } from '../../world/bid.ts'
import {
  HOMEBREW_NOUNS,
  HOMEBREW_SECTIONS,
  titleOf,
  type Homebrew,
  type HomebrewSection,
} from '../../world/homebrew/homebrew.ts'
import type { Asset, LastingBonus } from '../../world/homebrew/lasting.ts'
import type { Order } from '../../world/order.ts'
import type { Province } from '../../world/province.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import type { WorldState } from '../../world/state.ts'
import type { Unit } from '../../world/unit.ts'
import type { Mistake } from './faults.ts'

/** All that a regent has which can name something of the homebrew. */
interface Belongings {
  readonly name: string
  readonly units: readonly Pick<Unit, 'kind' | 'in'>[]
  readonly spells: readonly string[]
  readonly stances: readonly BidScope[]
  readonly assets?: readonly Asset[] | undefined
  readonly effects?: readonly Pick<LastingBonus, 'name' | 'action'>[] | undefined
  readonly instructions?: { readonly never: readonly string[] } | null | undefined
  readonly orders?: readonly { readonly orders: readonly Order[] }[]
}

/** What a change of homebrew must fit: a running campaign, or a world that is not yet founded. */
export interface HomebrewSetting {
  readonly ruleset: Ruleset
  readonly provinces: ReadonlyMap<ProvinceId, Pick<Province, 'name' | 'terrain' | 'holdings'>>
  readonly regents: readonly Belongings[]
}

export function settingOf(state: WorldState): HomebrewSetting {
  const regents = [...state.domains.values()].map((domain) => ({
    ...domain,
    name: state.regents.get(domain.regent)?.name ?? domain.regent,
    units: state.regents.get(domain.regent)?.units ?? [],
    effects: effectsOn(state, domain.regent).map(({ effect }) => effect),
  }))
  return { ruleset: state.ruleset, provinces: new Map(state.provinces), regents }
}

const MOST_NAMED = 8

/** The field by which an order names a thing of each section. */
const ORDER_FIELDS = { actions: 'do', spells: 'spell', assets: 'asset', units: 'unit', holdings: 'type' } as const

function isNamedBy(order: Order | undefined, section: HomebrewSection, key: string): boolean {
  if (!order || section === 'terrains' || section === 'events') return false
  return order[ORDER_FIELDS[section]] === key || isNamedBy(order.else, section, key)
}

function usesBy({ provinces }: HomebrewSetting, regent: Belongings, section: HomebrewSection, key: string): string[] {
  const { name, units, spells, stances, assets = [], effects = [], instructions, orders = [] } = regent
  const isDeed = section === 'actions' || section === 'spells'
  const places = (things: readonly { readonly in: ProvinceId }[]): string =>
    listed(new Set(things.map((thing) => provinces.get(thing.in)?.name ?? thing.in)))
  const troops = units.filter(({ kind }) => section === 'units' && kind === key)
  const built = assets.filter(({ asset }) => section === 'assets' && asset === key)
  return [
    troops.length > 0 && `by ${name}’s army in ${places(troops)}`,
    built.length > 0 && `by ${name} in ${places(built)}`,
    section === 'spells' && spells.includes(key) && `among the spells of ${name}`,
    isDeed && stances.some(({ against }) => against === key) && `in a stance of ${name}`,
    isDeed && instructions?.never.includes(key) === true && `in the instructions for ${name}`,
    orders.some((saved) => saved.orders.some((order) => isNamedBy(order, section, key))) &&
      `in the saved orders of ${name}`,
    ...effects.map((effect) => isDeed && effect.action === key && `in the effect “${effect.name}” on ${name}`),
  ].filter((use) => use !== false)
}

/** Wherever something of the homebrew stands, as phrases to follow "in use". */
function usesOf(setting: HomebrewSetting, section: HomebrewSection, key: string): string[] {
  const lands = [...setting.provinces.values()].filter(({ terrain, holdings }) =>
    section === 'terrains' ? terrain === key : section === 'holdings' && holdings.some(({ type }) => type === key),
  )
  const uses = setting.regents.flatMap((regent) => usesBy(setting, regent, section, key))
  return [...new Set([...lands.map(({ name }) => `in ${name}`), ...uses])]
}

/** What this homebrew would take away that is still in use. */
export function removalsInUse(setting: HomebrewSetting, homebrew: Homebrew): Mistake[] {
  return HOMEBREW_SECTIONS.flatMap((section) =>
    Object.keys(setting.ruleset.homebrew[section]).flatMap((key) => {
      const uses = Object.hasOwn(homebrew[section], key) ? [] : usesOf(setting, section, key)
      if (uses.length === 0) return []
      const more = uses.length > MOST_NAMED ? [`in ${counted(uses.length - MOST_NAMED, 'other place')}`] : []
      const called = `The ${HOMEBREW_NOUNS[section]} “${titleOf(setting.ruleset, section, key)}”`
      const message = `${called} is in use ${listed([...uses.slice(0, MOST_NAMED), ...more])}. It can be switched off, but not removed`
      return { path: [section, key], message }
    }),
  )
}
