import type { Stage } from '../stage/stage.ts'
import { traditionOf } from '../traditions/registry.ts'

export interface StageSummary {
  readonly characters: Readonly<Record<string, object>>
  readonly scenes: readonly object[]
}

export function summariseStage({ characters, scenes }: Stage): StageSummary {
  return {
    characters: Object.fromEntries(
      Object.values(characters).map((sheet) => [sheet.id, { ...sheet, ...traditionOf(sheet).facts?.(sheet) }]),
    ),
    scenes: scenes.map(({ journal, ...scene }) => ({ ...scene, journal: journal.map(({ text }) => text) })),
  }
}
