import type { Spell } from '../features/magic/spell.ts'
import type { OrderKind } from '../features/orders/kind.ts'
import type { EditionFigures, RulesetTables } from '../world/ruleset/ruleset.ts'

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

  /** Its defaults for the figures that all editions have. */
  readonly tables: RulesetTables
  /** Its defaults for the figures that only its own formulas read. House rules change both alike. */
  readonly figures: EditionFigures

  readonly spells: readonly Spell[]
  /** Its other orders, in a campaign that has these spells to research. */
  orders(spells: readonly Spell[]): readonly OrderKind[]
}
