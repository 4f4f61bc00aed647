import type { Challenge, Edge, Modifier } from '../../kernel/dice/check.ts'
import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { named } from '../../kernel/maps.ts'
import type { Lack, Refusal } from '../../kernel/refusal.ts'
import type { Draft } from '../../world/order.ts'
import type { HoldingType } from '../../world/province.ts'
import type { Options } from '../../world/ruleset/options.ts'
import type { Figures, Ruleset } from '../../world/ruleset/ruleset.ts'
import type { Sight } from '../../world/sight.ts'
import type { World } from '../../world/world.ts'
import type { Fields, Values } from './fields.ts'

export interface Price {
  readonly rp: number
  readonly gb: number
}

/** A share of something that a regent may use only so much of in a turn. */
export interface Allowance {
  readonly key: string
  readonly amount: number
  readonly limit: number
  /** The reason given when it is used up. */
  readonly spent: string
}

/** The provinces that an action touches, and whose stake in them gives the right to bid on it. */
export interface Stakes {
  /** The name that stances know it by. */
  readonly action: string
  readonly provinces: readonly ProvinceId[]
  /** `wizards` with a source there, or `locals`: the ruler, and all with law or a holding of `type`. */
  readonly bidders: 'wizards' | 'locals'
  readonly type?: HoldingType
}

/** What an order's effect works with. Unlike its plan, it reaches the true state. */
export interface EffectContext {
  readonly world: World
  /** The order's place in its set, which fixes its dice. */
  readonly place: string
  /** How far its check beat the target, or fell short; 0 without a check. */
  readonly margin: number
  /** A regent's orders for this phase, in words. */
  readonly deedsOf: (regent: RegentId) => string[]
  /** A check that the effect calls on someone to make. */
  readonly challenge: (regent: RegentId, target: number) => Challenge
}

/** What an order will take and do, worked out from what its regent can see. */
export interface Plan extends Partial<Price> {
  readonly check?: {
    readonly target: number
    readonly bid: number | undefined
    /** Those above 0 help. */
    readonly modifiers?: readonly Modifier[]
    readonly edge?: Edge
    readonly under?: true | undefined
    /** The skill that helps, in an edition that has skills. */
    readonly skill?: string
    /** What else bears on the roll, and is kept from the regent until it is made. */
    readonly unseen?: (world: World) => Modifier[]
  }
  readonly uses?: readonly Allowance[]
  /** As it is given, it takes only what a free action does. */
  readonly isFree?: boolean | undefined
  /** An action is free while this allowance lasts. */
  readonly freeOnce?: string
  /** Something that the player should know before he gives the order. */
  readonly caution?: string
  /** Why it cannot run, where that does not keep it from being priced. */
  readonly lack?: Refusal | undefined
  /** Runs once it is paid for and any check is passed. Gives `missed` if a hidden fact defeats it. */
  succeed(context: EffectContext): Miss | undefined
  fail?(context: EffectContext): void
}

export type Miss = 'missed'

export type Group =
  | 'Maintenance'
  | 'Ley lines'
  | 'Land and holdings'
  | 'Treasury'
  | 'Court'
  | 'Intrigue'
  | 'War'
  | 'Realm spells'
  | 'House rules'

/** What a round gives a regent only so many of. */
export type RoundSlot = 'action' | 'character action' | 'court action'

/** How one order reaches several targets, each of which is paid for, bid on and rolled by itself. */
export interface RealmReach {
  /** The field that names a target's province. */
  readonly key: string
  /** What each target after the first takes. */
  readonly each: 'court action' | 'free action'
  /** Why a target cannot join those that come before it. */
  refuseBeside(sight: Sight, earlier: readonly Draft[], target: Draft): Refusal | undefined
}

/** One kind of order: all that the rules, the forms, the chronicle and the reference know of it. */
export interface OrderKind<F extends Fields = Fields, G extends Figures = Figures> {
  readonly id: string
  readonly title: string
  readonly group: Group
  /** A `setting` is given in maintenance, and the others in a round. */
  readonly takes: RoundSlot | 'free action' | 'setting'
  /** It may be a realm action, and name further targets under `also`. */
  readonly realm?: RealmReach
  /** The fields that mark an order as this kind. */
  readonly tag: { readonly do: string; readonly spell?: string }
  /** Tells it from another kind with the same tag. */
  recognises?(order: Draft): boolean
  /** It is no part of a campaign that plays simple war. */
  readonly fullWar?: true
  /** Takes effect before initiative is rolled. */
  readonly early?: boolean
  /** What it may supply to a later order in the same set. */
  readonly supplies?: readonly Lack[]
  /** Its default figures, which house rules may override. */
  readonly figures: G
  readonly fields: F
  /** Its page in the rules reference. */
  explain(figures: G, ruleset: Ruleset, options: Options): string
  /** Why this regent cannot give it at all, whatever its fields. */
  barred?(sight: Sight, figures: G): Refusal | undefined
  /** A phrase to follow "to": "forge a ley line from A to B". It repeats no prose of the player's. */
  describe(order: Values<F>, sight: Sight): string
  stakes?(order: Values<F>): Stakes
  plan(order: Values<F>, sight: Sight, figures: G): Plan | Refusal
}

/** An order whose form is sound. */
export interface Parsed {
  readonly kind: OrderKind
  readonly values: Draft
  readonly tentative: boolean
  readonly fallback: Parsed | null
}

export type Attempt = Pick<Parsed, 'kind' | 'values'>

type Definition<F extends Fields, G extends Figures> = Omit<OrderKind<F, G>, 'tag'> & Partial<Pick<OrderKind, 'tag'>>

export function defineOrder<F extends Fields, G extends Figures>(definition: Definition<F, G>): OrderKind<F, G> {
  return { tag: { do: definition.id }, ...definition }
}

/** A campaign's figures for a kind of order. One founded before a figure existed plays by its default. */
export function figuresOf<G extends Figures>(
  kind: Pick<OrderKind<Fields, G>, 'id' | 'tag' | 'figures'>,
  ruleset: Ruleset,
): G {
  return { ...kind.figures, ...named(kind.tag.spell ? ruleset.spells : ruleset.actions, kind.id) }
}

export function once(key: string, spent: string): Allowance {
  return { key, amount: 1, limit: 1, spent }
}
