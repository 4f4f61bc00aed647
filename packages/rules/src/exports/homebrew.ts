export { builtInsOf, type Catalogue } from '../assembly/homebrew/built-in.ts'
export {
  keysOfOrders,
  mistakesInHomebrew,
  mistakeText,
  NOT_HOLDINGS,
  type Mistake,
} from '../assembly/homebrew/faults.ts'
export { describeMistakes, reviseHomebrew } from '../assembly/homebrew/revise.ts'
export { settingOf, type HomebrewSetting } from '../assembly/homebrew/uses.ts'
export { effectsOn, type LaidEffect } from '../features/effects/lasting.ts'
export { EFFECT_KINDS, kindOfEffect, type Amount, type Effect, type EffectKind } from '../world/homebrew/effect.ts'
export { effectSchema, effectsSchema, lastingEffectSchema, MOST_EFFECTS } from '../world/homebrew/effect-schema.ts'
export { describeEffect, describeEffects, describeLasting } from '../world/homebrew/effect-wording.ts'
export {
  homebrewSchema,
  MOST_HOLDING_TYPES,
  MOST_OF_A_SECTION,
  type WrittenHomebrew,
} from '../world/homebrew/homebrew-schema.ts'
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
export { lastTurnOf, MOST_ASSETS, MOST_LASTING_EFFECTS } from '../world/homebrew/lasting.ts'
export { homebrewPatchSchema, type HomebrewPatch } from '../world/homebrew/patch.ts'
export { withHomebrew, withoutHomebrew } from '../world/homebrew/tables.ts'
export { describeEntry, describeHolding, describeSwitch, homebrewChanges } from '../world/homebrew/wording.ts'
