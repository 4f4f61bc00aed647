import type { Spell } from '../features/magic/spell.ts'
import type { IncomeRules } from '../features/maintenance/gold.ts'
import type { RegencyRules } from '../features/maintenance/regency.ts'
import type { UpkeepRules } from '../features/maintenance/upkeep.ts'
import type { BidRules } from '../features/orders/bidding.ts'
import type { CheckRules } from '../features/orders/checks.ts'
import type { OrderKind } from '../features/orders/kind.ts'
import type { RoundRules } from '../features/orders/round.ts'
import type { InitiativeRules } from '../features/turn/initiative.ts'
import type { RegentAttributes } from '../world/attributes/regent.ts'
import type { Regent } from '../world/regent.ts'
import type { Options } from '../world/ruleset/options.ts'
import type { EditionFigures, Ruleset, RulesetTables } from '../world/ruleset/ruleset.ts'
import { World } from '../world/world.ts'
import type { ReferenceTable } from './reference.ts'

/** One printing of the game: all that the rules, the screens and the bots need to know of how it differs from another. */
export interface Edition {
  /** What a scenario calls it. */
  readonly id: string
  readonly title: string
  /** A sentence by which a referee can tell whether it is the one that their table plays. */
  readonly summary: string
  /** The attributes of regents and provinces that mean something here, of those that not every edition has. */
  readonly uses: readonly string[]
  /** A court is kept at one of four grades, or for a number of GB a turn. */
  readonly courts: 'by grade' | 'by cost'
  /** The war of a world that does not say which it has. */
  readonly war: Options['war']
  /** Where a world's figures look like another edition's, or lack what this one goes by. */
  doubts(regents: readonly Regent[]): string[]
  /** What such a regent would usually have here, for a world that was made without this edition in mind. */
  usualFor(regent: Pick<Regent, 'caster' | 'thief'>): Partial<RegentAttributes>

  /** Its defaults for the figures that all editions have. */
  readonly tables: RulesetTables
  /** The dotted paths of those that none of its formulas read. */
  readonly unread: readonly string[]
  /** Its defaults for the figures that only its own formulas read. House rules change both alike. */
  readonly figures: EditionFigures

  readonly regency: RegencyRules
  readonly income: IncomeRules
  readonly upkeep: UpkeepRules
  readonly initiative: InitiativeRules
  readonly round: RoundRules
  readonly checks: CheckRules
  readonly bids: BidRules
  /** Loyalty and building, at the turn's end. */
  endSeason(world: World): void

  readonly spells: readonly Spell[]
  /** Its other orders, in a campaign that has these spells to research. */
  orders(spells: readonly Spell[]): readonly OrderKind[]
  /** What holds for every order and spell, the referee's own too. */
  readonly fit: <K extends OrderKind>(kind: K) => K

  /** Its part of the rules reference: what a round gives, what goes into a roll, and its tables. */
  readonly primer: { readonly round: string; readonly roll: string }
  reference(ruleset: Ruleset): ReferenceTable[]
}
