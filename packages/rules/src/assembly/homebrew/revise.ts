import type { Homebrew } from '../../world/homebrew/homebrew.ts'
import { homebrewSchema } from '../../world/homebrew/homebrew-schema.ts'
import { patchedHomebrew, type HomebrewPatch } from '../../world/homebrew/patch.ts'
import { mistakesInHomebrew, mistakeText, type Mistake } from './faults.ts'
import { removalsInUse, type HomebrewSetting } from './uses.ts'

const MOST_TOLD = 5

/** The homebrew after a change, or else all that is wrong with the change. */
export function reviseHomebrew(
  setting: HomebrewSetting,
  patch: HomebrewPatch,
): { readonly homebrew?: Homebrew; readonly mistakes: readonly Mistake[] } {
  const { data: homebrew, error } = homebrewSchema.safeParse(patchedHomebrew(setting.ruleset.homebrew, patch))
  if (error) return { mistakes: error.issues }
  const mistakes = [...removalsInUse(setting, homebrew), ...mistakesInHomebrew(setting, homebrew)]
  return mistakes.length > 0 ? { mistakes } : { homebrew, mistakes }
}

/** The first few, each with its place as a scenario would have it. */
export function describeMistakes(mistakes: readonly Mistake[]): string {
  const placed = mistakes.slice(0, MOST_TOLD).map(({ path, message }) => ({ path: ['homebrew', ...path], message }))
  return placed.map(mistakeText).join(' ')
}
