import { editionOf } from '../editions/registry.ts'
import { revenuesOf, type Revenue } from '../features/maintenance/gold.ts'
import { duesOf, type Due } from '../features/maintenance/upkeep.ts'
import { Sight } from '../world/sight.ts'

/** What will bring a regent gold at the next maintenance, as things stand. */
export function incomeOf(sight: Sight): Revenue[] {
  return revenuesOf(editionOf(sight.ruleset).income, sight).filter(({ to }) => to === undefined)
}

/** What the domain will then cost in gold, ley lines apart. */
export function upkeepOf(sight: Sight): Due[] {
  return duesOf(editionOf(sight.ruleset).upkeep, sight)
}
