export type { Amount, Effect } from '../world/homebrew/effect.ts'
export { homebrewSchema, type WrittenHomebrew } from '../world/homebrew/homebrew-schema.ts'
export {
  HOMEBREW_NOUNS,
  HOMEBREW_SECTIONS,
  isSwitchedOff,
  keysInPlay,
  NO_HOMEBREW,
  nounOf,
  titleOf,
  type Homebrew,
  type HomebrewSection,
  type WithHomebrew,
} from '../world/homebrew/homebrew.ts'
export { withHomebrew, withoutHomebrew } from '../world/homebrew/tables.ts'
export { describeHolding } from '../world/homebrew/wording.ts'
