import type { Stage } from '../stage/stage.ts'
import { traditionOf } from '../traditions/registry.ts'
import type { StageSummary } from './summary-schema.ts'

export function summariseStage({ characters, scenes }: Stage): StageSummary {
  return {
    characters: Object.fromEntries(
      Object.values(characters).map((sheet) => [sheet.id, { ...sheet, ...traditionOf(sheet).facts?.(sheet) }]),
    ),
    scenes: scenes.map(({ journal, ...scene }) => ({ ...scene, journal: journal.map(({ text }) => text) })),
  }
}
