import type { Edition } from '../../editions/edition.ts'
import { editionOf, EDITIONS } from '../../editions/registry.ts'
import { homebrewOrders, homebrewSpells, isKindInPlay } from '../../features/homebrew/kinds.ts'
import type { Spell } from '../../features/magic/spell.ts'
import type { OrderKind } from '../../features/orders/kind.ts'
import { defineStance } from '../../features/orders/stance.ts'
import { NO_HOMEBREW, type WithHomebrew } from '../../world/homebrew/homebrew.ts'
import type { Draft } from '../../world/order.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'

/** What can be ordered in one campaign. Parsing, forms, house rules and the rules reference all read it. */
export interface Rulebook {
  readonly edition: Edition
  readonly spells: readonly Spell[]
  /** Every kind of order, spells among them, as menus list them. */
  readonly kinds: readonly OrderKind[]
}

function rulebookWith(edition: Edition, rules: WithHomebrew): Rulebook {
  const isInPlay = (kind: OrderKind): boolean => isKindInPlay(rules, kind)
  const spells = [...edition.spells, ...homebrewSpells(rules)].filter(isInPlay).map(edition.fit)
  const deeds = [...edition.orders(spells), ...homebrewOrders(rules)].map(edition.fit).concat(spells).filter(isInPlay)
  return { edition, spells, kinds: [...deeds, defineStance(deeds, edition.bids)].filter(isInPlay) }
}

/** An edition's rulebook, before a campaign adds or removes anything. */
export function printedRulebook(edition: Edition): Rulebook {
  return rulebookWith(edition, { homebrew: NO_HOMEBREW })
}

const rulebooks = new WeakMap<Ruleset, Rulebook>()

export function rulebookOf(ruleset: Ruleset): Rulebook {
  const rulebook = rulebooks.get(ruleset) ?? rulebookWith(editionOf(ruleset), ruleset)
  rulebooks.set(ruleset, rulebook)
  return rulebook
}

/** The kinds of every edition, for those who speak of no one campaign. Several may have one id. */
export function builtInKinds(): OrderKind[] {
  return [...new Set(EDITIONS.flatMap((edition) => printedRulebook(edition).kinds))]
}

export function kindAmong(kinds: readonly OrderKind[], order: Draft): OrderKind | undefined {
  return kinds.find(
    (kind) =>
      kind.tag.do === order.do && (kind.tag.spell ?? order.spell) === order.spell && (kind.recognises?.(order) ?? true),
  )
}

export function kindOf(ruleset: Ruleset, order: Draft): OrderKind | undefined {
  return kindAmong(rulebookOf(ruleset).kinds, order)
}

/** A set's orders with their indexes, in the sequence in which they run. */
export function inSequence<T extends Draft>(ruleset: Ruleset, orders: readonly T[]): [number, T][] {
  const isEarly = (order: Draft): number => Number(kindOf(ruleset, order)?.early ?? false)
  return [...orders.entries()].sort(([, a], [, b]) => isEarly(b) - isEarly(a))
}
