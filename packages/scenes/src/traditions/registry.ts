import type { StagedWorld } from '../seam.ts'
import type { Character } from '../stage/stage.ts'
import { tradition as druid } from './druid/index.ts'
import { tradition as liveAction } from './live-action/index.ts'
import { tradition as mundane } from './mundane/index.ts'
import { tradition as mystic } from './mystic/index.ts'
import type { Tradition } from './tradition.ts'
import { StageWriter } from './writer.ts'

export const TRADITIONS: readonly Tradition[] = [mystic, druid, liveAction, mundane]

export function traditionNamed(id: unknown): Tradition | undefined {
  return TRADITIONS.find((tradition) => tradition.id === id)
}

export function traditionOf({ tradition: id }: Character): Tradition {
  const tradition = traditionNamed(id)
  if (!tradition) throw new Error(`There is no tradition "${id}"`)
  return tradition
}

export function writerOf(world: StagedWorld): StageWriter {
  return new StageWriter(world, (victim, damage) => traditionOf(victim).wound?.(victim, damage))
}
