import type { When } from '../kernel/calendar.ts'
import type { ProvinceId, RegentId, SpellId } from '../kernel/ids.ts'
import type { ProvinceAttributes } from './attributes/province.ts'
import { keysInPlay, nounOf, type WithHomebrew } from './homebrew/homebrew.ts'

/** Those that are built in. `holdingTypesOf` gives a campaign's. */
export const HOLDING_TYPES = ['law', 'temple', 'guild', 'source'] as const
export type BuiltInHolding = (typeof HOLDING_TYPES)[number]
export type HoldingType = string

/** A place on the map, with y growing southward. */
export type Point = readonly [x: number, y: number]
/** Closed rings. A point is inside when an odd number of them enclose it, which gives islands and holes. */
export type Shape = readonly (readonly Point[])[]

export interface Holding {
  readonly type: HoldingType
  readonly regent: RegentId
  readonly level: number
  readonly contested: boolean
  /** Levels of walls. */
  readonly fortified: number
}

export interface TradeRoute {
  readonly regent: RegentId
  readonly to: ProvinceId
}

/** A spell in force over a province. All can see it, and nobody who cast it. */
export interface Enchantment {
  readonly spell: SpellId
  /** What dispelling it costs. */
  readonly rp: number
  readonly until: When
}

export interface Province extends ProvinceAttributes {
  readonly id: ProvinceId
  /** What people see. It may change, and the id never does. */
  readonly name: string
  readonly at: Point | null
  readonly shape: Shape | null
  readonly borders: readonly ProvinceId[]
  readonly sea: readonly { readonly to: ProvinceId; readonly miles: number }[]
  readonly holdings: readonly Holding[]
  /** The trade routes that start here. */
  readonly routes: readonly TradeRoute[]
  readonly enchantments: readonly Enchantment[]
}

export function holdingTypesOf(rules: WithHomebrew): HoldingType[] {
  return keysInPlay(rules, 'holdings', HOLDING_TYPES)
}

export function isBuiltInHolding(type: HoldingType): type is BuiltInHolding {
  return HOLDING_TYPES.some((builtIn) => builtIn === type)
}

/** The types of these holdings: the built-in ones in their usual order, and then any others. */
export function typesAmong(holdings: readonly Pick<Holding, 'type'>[]): HoldingType[] {
  const types = new Set(holdings.map(({ type }) => type))
  return [...HOLDING_TYPES.filter((type) => types.delete(type)), ...[...types].sort()]
}

/** "law holding", "manor holding". */
export function holdingName(rules: WithHomebrew, type: HoldingType): string {
  return `${nounOf(rules, 'holdings', type)} holding`
}

export function holdingOf(province: Province, regent: RegentId, type: HoldingType): Holding | undefined {
  return province.holdings.find((holding) => holding.regent === regent && holding.type === type)
}

/** The level of a holding that can be used: none that is contested. */
export function usableLevel(province: Province, regent: RegentId, type: HoldingType): number | undefined {
  const holding = holdingOf(province, regent, type)
  return holding?.contested === false ? holding.level : undefined
}

export function levelsOf(holdings: readonly Holding[]): number {
  return holdings.reduce((sum, { level }) => sum + level, 0)
}

/** The levels of a type that are still free. Below 0 where an imported table broke the limit. */
export function roomFor(province: Province, type: HoldingType): number {
  const limit = type === 'source' ? province.magic : province.level
  return limit - levelsOf(province.holdings.filter((holding) => holding.type === type))
}

export function isPresent(province: Province, regent: RegentId): boolean {
  return province.ruler === regent || province.holdings.some((holding) => holding.regent === regent)
}

export function isUnder(province: Province, spell: SpellId): boolean {
  return province.enchantments.some((enchantment) => enchantment.spell === spell)
}

/** Where a province lies. Only an amendment changes it. */
export type Geography = Pick<Province, 'id' | 'realm' | 'at' | 'shape' | 'borders' | 'sea'>

export type ProvinceStanding = Omit<Province, Exclude<keyof Geography, 'id'>>

export function geographyOf({ id, realm, at, shape, borders, sea }: Province): Geography {
  return { id, realm, at, shape, borders, sea }
}

export function withoutGeography(province: Province): ProvinceStanding {
  const { realm: _realm, at: _at, shape: _shape, borders: _borders, sea: _sea, ...standing } = province
  return standing
}

/** The level of a regent's largest holding among a province's people, which a source is not. */
export function largestHoldingOf({ holdings }: Province, regent: RegentId): number {
  const usable = holdings.filter((held) => held.regent === regent && held.type !== 'source' && !held.contested)
  return Math.max(0, ...usable.map(({ level }) => level))
}
