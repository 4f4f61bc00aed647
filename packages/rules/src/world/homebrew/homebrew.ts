import { named } from '../../kernel/maps.ts'
import { capitalised, inSentence, spaced } from '../../kernel/words.ts'
import type { Effect } from './effect.ts'

export interface Worded {
  /** What people see. Without one, they see its key. */
  readonly title?: string
  /** The referee's own words on it, for the reference. */
  readonly text?: string
}

interface Priced extends Worded {
  readonly gb: number
  readonly rp: number
}

export interface HomebrewTerrain extends Worded {
  readonly maxLevel: number
  /** What a road costs, in GB. */
  readonly road: number
  readonly colour?: string
  /** The built-in terrain whose marks the map draws on it. */
  readonly looksLike?: string
}

/** What each level yields in a turn. */
export type HomebrewHolding = Priced

export interface HomebrewUnit extends Worded {
  readonly muster: number
  readonly pay: number
  readonly strength: number
  readonly traits: readonly ('archers' | 'cavalry' | 'pikes' | 'mercenary' | 'conjured')[]
}

export interface HomebrewAsset extends Priced {
  readonly upkeep: number
  /** How many one regent may have in a province. */
  readonly limit?: number
  readonly eachTurn: readonly Effect[]
}

export const ACTION_SITES = ['own-province', 'any-province', 'own-holding'] as const

export interface HomebrewAction extends Priced {
  readonly in?: (typeof ACTION_SITES)[number]
  /** Without one there is no roll. */
  readonly target?: number
  readonly free: boolean
  /** How often one regent may take it in a turn. */
  readonly limit?: number
  readonly effects: readonly Effect[]
  readonly onFailure: readonly Effect[]
}

export interface HomebrewSpell extends Priced {
  readonly magic: 'arcane' | 'divine'
  readonly level: number
  readonly caster: number
  readonly effects: readonly Effect[]
}

export interface HomebrewEvent extends Worded {
  /** The totals of the event roll that it takes over. */
  readonly rolls: readonly number[]
  readonly effects: readonly Effect[]
}

/** What a referee has added to the rules, and switched off. */
export interface Homebrew {
  /** Keys. One that things of two sections share names both, unless it is written as `units.monsters`. */
  readonly disable: readonly string[]
  readonly terrains: Readonly<Record<string, HomebrewTerrain>>
  readonly holdings: Readonly<Record<string, HomebrewHolding>>
  readonly units: Readonly<Record<string, HomebrewUnit>>
  readonly assets: Readonly<Record<string, HomebrewAsset>>
  readonly actions: Readonly<Record<string, HomebrewAction>>
  readonly spells: Readonly<Record<string, HomebrewSpell>>
  readonly events: Readonly<Record<string, HomebrewEvent>>
}

export type HomebrewSection = Exclude<keyof Homebrew, 'disable'>

/** What one entry of each section is called. */
export const HOMEBREW_NOUNS: Readonly<Record<HomebrewSection, string>> = {
  actions: 'action',
  spells: 'realm spell',
  assets: 'asset',
  events: 'random event',
  units: 'kind of unit',
  holdings: 'type of holding',
  terrains: 'terrain',
}

export const HOMEBREW_SECTIONS = Object.keys(HOMEBREW_NOUNS) as readonly HomebrewSection[]

export const NO_HOMEBREW: Homebrew = {
  disable: [],
  terrains: {},
  holdings: {},
  units: {},
  assets: {},
  actions: {},
  spells: {},
  events: {},
}

/** A ruleset, or anything else that has homebrew. */
export interface WithHomebrew {
  readonly homebrew: Homebrew
}

export function isSwitchedOff({ homebrew: { disable } }: WithHomebrew, section: HomebrewSection, key: string): boolean {
  return disable.includes(key) || disable.includes(`${section}.${key}`)
}

/** The keys of these built-in things and of the section's homebrew, less those that are switched off. */
export function keysInPlay(rules: WithHomebrew, section: HomebrewSection, builtIn: readonly string[] = []): string[] {
  const keys = new Set([...builtIn, ...Object.keys(rules.homebrew[section])])
  return [...keys].filter((key) => !isSwitchedOff(rules, section, key))
}

/** "Sea fort", whether it is built in or not. */
export function titleOf({ homebrew }: WithHomebrew, section: HomebrewSection, key: string): string {
  return named<Worded>(homebrew[section], key)?.title ?? capitalised(spaced(key))
}

/** The same within a sentence: "sea fort". */
export function nounOf(rules: WithHomebrew, section: HomebrewSection, key: string): string {
  return inSentence(titleOf(rules, section, key))
}
