export { openAdventure } from './play/adventure.ts'
export { amendStage, settleStage } from './play/amend.ts'
export {
  decideScene,
  planAct,
  sceneCommandSchemas,
  type ActCommand,
  type DirectCommand,
  type SceneCommand,
} from './play/commands.ts'
export { circleDieSchema } from './play/directions/spellbook.ts'
export { readSheet, readSpell, sheetFlaw, starterOf, titled } from './play/reading.ts'
export { resealStage, rewindStage } from './play/rewind.ts'
export { MOST_OPEN_SCENES, reviewStage } from './play/scenery.ts'
export { foundStage, misplaced, MOST_CHARACTERS, MOST_PERSONAL_SPELLS, type StageSetup } from './play/setup.ts'
export { characterId, stageSummarySchema, type StageSummary } from './play/summary-schema.ts'
export { summariseStage } from './play/summary.ts'
export { sceneTellers } from './play/tellers.ts'
export type { State } from './seam.ts'
export { evolveStage, isSceneEvent } from './stage/evolvers.ts'
export { isTable, merged } from './stage/merge.ts'
export { CONDITIONS, type CharacterEffect, type Petition, type PetitionAnswer } from './stage/sheet.ts'
export * from './stage/stage.ts'
export * as druid from './traditions/druid/index.ts'
export * as liveAction from './traditions/live-action/index.ts'
export type { Mundane } from './traditions/mundane/index.ts'
export * as mystic from './traditions/mystic/index.ts'
export { traditionNamed, traditionOf, TRADITIONS } from './traditions/registry.ts'
export { spellIn, spellsIn, type Tradition } from './traditions/tradition.ts'
export { audienceOfScene } from './traditions/writer.ts'
