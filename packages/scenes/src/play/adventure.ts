import type { RegentId } from '@leyline/rules/kernel'
import type { Adventure } from '@leyline/rules/seam'
import type { StagedWorld } from '../seam.ts'
import { sceneOf } from '../stage/stage.ts'
import { newScene, setScene } from './scenery.ts'

/** Opens the scene of the matter that a regent has just raised, with those of his characters who are free to go. */
export function openAdventure(world: StagedWorld, regent: RegentId, order: Adventure): void {
  const { stage } = world.state
  const present = Object.values(stage.characters)
    .filter(({ id, ...sheet }) => sheet.regent === regent && !sheet.dead && !sceneOf(stage, id))
    .map(({ id }) => id)
    .filter((id) => order.with?.includes(id) ?? true)
  if (present.length === 0) return
  const title = order.text?.slice(0, 200) ?? `${world.regent(regent).name}’s adventure`
  const adventure = { regent, matter: world.domain(regent).mattersRaised }
  setScene(world, newScene(world, { title, in: order.in ?? null, present, adventure, public: false }))
}
