import type { When } from '../kernel/calendar.ts'
import type { Check } from '../kernel/dice/check.ts'
import type { ProvinceId, RegentId, SpellId, UnitId } from '../kernel/ids.ts'
import type { DomainAttributes } from './attributes/domain.ts'
import type { Bid, Declaration } from './bid.ts'
import type { ArmySighting, ArmyStance, Commander, ArmyRoute } from './forces.ts'
import type { Asset, LastingEffect } from './homebrew/lasting.ts'
import type { Instructions } from './instructions.ts'
import type { AncientLine, BorrowedPower, FadedLine, Line, Loan, Sighting } from './line.ts'
import type { SavedOrders } from './order.ts'
import type { Holding } from './province.ts'
import type { Report } from './report.ts'
import type { TaxRate } from './taxes.ts'
import type { Parties, Treaty } from './treaty.ts'

/** A standing choice for the whole domain, and the provinces that differ from it. */
export interface Standing<T> {
  readonly everywhere: T
  readonly except: readonly { readonly in: ProvinceId; readonly value: T }[]
}

/** A random event that waits for an answer. */
export interface Trouble {
  readonly event: string
  readonly text: string
  readonly in: ProvinceId | null
  /** What it costs at the turn's end, in RP, GB and steps of loyalty. */
  readonly rp: number
  readonly gb: number
  readonly loyalty: number
}

/** Something that waits for the referee's word. */
export interface Matter {
  /** Counts this regent's matters alone. */
  readonly id: number
  readonly kind: 'custom' | 'adventure' | 'training' | 'fate'
  readonly text: string
  readonly when: When
  /** With a free-text order. */
  readonly paid?: { readonly rp: number; readonly gb: number } | undefined
  /** It was given as a free action. */
  readonly free?: boolean | undefined
  /** The latest roll that the referee has called for. */
  readonly check?: Check | undefined
}

/** Something that is still being built. */
export interface Work {
  readonly in: ProvinceId
  /** A building, or the type of a holding that is being walled. */
  readonly type: string
  readonly levels: number
  /** GB of building left to do. */
  readonly remaining: number
}

export interface March {
  /** Whose units they are, which is not who commands them while they are subverted. */
  readonly owner: RegentId
  readonly units: readonly UnitId[]
  readonly path: readonly ProvinceId[]
}

export interface Initiative {
  readonly total: number
  readonly tiebreak: number
}

/** All that only a regent and the referee know. */
export interface Domain extends DomainAttributes {
  readonly regent: RegentId
  readonly rp: number
  readonly taxes: Standing<TaxRate>
  /** Whether his law in other rulers' provinces claims its share of their tax. */
  readonly claims: Standing<boolean>
  readonly lieutenants: readonly string[]
  readonly commanders: readonly Commander[]
  readonly items: readonly string[]
  readonly spells: readonly SpellId[]
  readonly assets: readonly Asset[]
  /** Oldest first. Those that are kept from the regent are not here. */
  readonly effects: readonly LastingEffect[]
  /** One entry for each failed try. */
  readonly research: readonly SpellId[]
  /** Rounds of training towards the next gain. */
  readonly training: number
  readonly works: readonly Work[]
  readonly troubles: readonly Trouble[]
  readonly matters: readonly Matter[]
  readonly mattersRaised: number
  readonly treaties: readonly Treaty[]
  /** How many offers he has made to each set of parties, which numbers the next. */
  readonly offersMade: readonly (Omit<Parties, 'from'> & { readonly count: number })[]

  /** Oldest first. */
  readonly lines: readonly Line[]
  readonly faded: readonly FadedLine[]
  readonly ancientLines: readonly AncientLine[]
  readonly lent: readonly Loan[]
  readonly borrowed: readonly BorrowedPower[]

  readonly sightings: readonly Sighting[]
  readonly reports: readonly Report[]
  /** Rivals' sources as he last saw them, where sources are hidden. */
  readonly sourcesSeen: readonly { readonly in: ProvinceId; readonly sources: readonly Holding[] }[]
  readonly armiesSeen: readonly ArmySighting[]

  readonly routes: readonly ArmyRoute[]
  readonly armyStances: readonly ArmyStance[]
  readonly stances: readonly Bid[]
  readonly instructions: Instructions | null
  /** For the open phase and later ones. */
  readonly orders: readonly SavedOrders[]
  /** How much of each limited thing he has used this turn. */
  readonly used: readonly { readonly key: string; readonly amount: number }[]
  /** Provinces where he won a battle this turn. */
  readonly victories: readonly ProvinceId[]
  /** In an edition that rolls it once a turn, from the turn's first round. */
  readonly turnInitiative?: Initiative | undefined
  /** What lasts only as long as the open phase. */
  readonly phase: {
    readonly declarations: readonly Declaration[]
    readonly bids: readonly Bid[]
    readonly accepts: readonly RegentId[]
    readonly scried: readonly ProvinceId[]
    readonly marches: readonly March[]
    readonly initiative: number
  }
}

/** The part of a domain that a scenario sets. */
export type DomainSetup = Pick<
  Domain,
  | 'regent'
  | 'rp'
  | keyof DomainAttributes
  | 'taxes'
  | 'claims'
  | 'lieutenants'
  | 'commanders'
  | 'items'
  | 'spells'
  | 'assets'
  | 'effects'
  | 'lines'
  | 'ancientLines'
  | 'sightings'
  | 'stances'
  | 'instructions'
>

export const QUIET_PHASE: Domain['phase'] = {
  declarations: [],
  bids: [],
  accepts: [],
  scried: [],
  marches: [],
  initiative: 0,
}

export function openDomain(setup: DomainSetup): Domain {
  return {
    ...setup,
    research: [],
    training: 0,
    works: [],
    troubles: [],
    matters: [],
    mattersRaised: 0,
    treaties: [],
    offersMade: [],
    faded: [],
    lent: [],
    borrowed: [],
    reports: [],
    sourcesSeen: [],
    armiesSeen: [],
    routes: [],
    armyStances: [],
    orders: [],
    used: [],
    victories: [],
    phase: QUIET_PHASE,
  }
}

export function standingIn<T>({ everywhere, except }: Standing<T>, province: ProvinceId): T {
  return except.find((exception) => exception.in === province)?.value ?? everywhere
}

export function isCursed({ rp }: Domain): boolean {
  return rp < 0
}

/** How much of an allowance has been used in this turn. */
export function usedOf({ used }: Pick<Domain, 'used'>, key: string): number {
  return used.reduce((sum, use) => sum + (use.key === key ? use.amount : 0), 0)
}
