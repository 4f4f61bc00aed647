import { hashOfKey } from '@leyline/rules/dice'
import type { CharacterId } from '@leyline/rules/seam'
import type { StagedWorld } from '../seam.ts'
import { sceneOf, type Scene } from '../stage/stage.ts'
import { traditionOf, writerOf } from '../traditions/registry.ts'
import { audienceOfScene } from '../traditions/writer.ts'

export const MOST_OPEN_SCENES = 200

export function newScene(world: StagedWorld, scene: Omit<Scene, 'id' | 'open'>): Scene {
  const { stage, now } = world.state
  const id = hashOfKey(world.keyOf(JSON.stringify(['scene', stage.scenesSeen]), now)).slice(0, 12)
  return { ...scene, id, open: true }
}

/** Opens or changes a scene, and brings those present to its province. Whoever leaves is told no more. */
export function setScene(world: StagedWorld, { id, title, in: place, present, adventure, open, ...rest }: Scene): void {
  const scene = { id, title, in: place, present, adventure, open, public: rest.public }
  const writer = writerOf(world)
  const before = writer.stage.scenes.find((other) => other.id === id)
  const leaving = before?.present.filter((member) => !present.includes(member)) ?? []
  if (before && leaving.length > 0)
    world.record(audienceOfScene(writer.stage, before), { type: 'scene-left', scene: id, characters: leaving })
  const isPublished = scene.public && before?.public === false
  world.record(audienceOfScene(writer.stage, scene), {
    type: 'scene-set',
    scene,
    ...(isPublished && { journal: before.journal }),
  })
  if (!open || place === null) return
  for (const sheet of present.flatMap((member) => writer.sheet(member) ?? []))
    if (sheet.in !== place) writer.change(sheet, { in: place })
}

/** Takes a character out of the open scene that it is in, if any. */
export function leaveScene(world: StagedWorld, character: CharacterId): void {
  const scene = sceneOf(world.state.stage, character)
  if (scene) setScene(world, { ...scene, present: scene.present.filter((id) => id !== character) })
}

/** Lets each character take note of what has just changed, such as a well that has run dry or a helper who is hurt. */
export function reviewStage(world: StagedWorld): void {
  const writer = writerOf(world)
  for (const sheet of Object.values(writer.stage.characters)) traditionOf(sheet).review?.(writer, sheet)
}
