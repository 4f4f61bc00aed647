import { named } from '@leyline/rules/kernel'
import { membersOf } from '@leyline/rules/seam'
import type { StagedWorld } from '../seam.ts'
import type { Stage } from '../stage/stage.ts'
import { audienceOfScene, sealNextThrow } from '../traditions/writer.ts'
import { enrol } from './setup.ts'

/**
 * Restates the characters and scenes of an earlier stage. Those made since retire. The count of throws stands, so no key
 * serves twice, and a private scene comes back without its journal, which not all who were in it had seen.
 */
export function rewindStage(world: StagedWorld, past: Stage): void {
  const { stage } = world.state
  world.announce({ type: 'scenes-struck' })
  for (const { id } of membersOf(stage))
    if (!named(past.characters, id)) world.announce({ type: 'character-retired', character: id })
  const spells = Object.values(past.spellbook)
  if (spells.length > 0) world.announce({ type: 'spellbook-written', spells, starter: null })
  for (const sheet of Object.values(past.characters)) enrol(world, sheet)
  for (const { journal, ...scene } of past.scenes)
    world.record(audienceOfScene(past, scene), { type: 'scene-set', scene, ...(scene.public && { journal }) })
}

/** For a campaign whose secret has changed. */
export function resealStage(world: StagedWorld): void {
  for (const sheet of Object.values(world.state.stage.characters)) sealNextThrow(world, sheet)
}
