import type { RegentId } from '@leyline/rules/kernel'
import { partyOf, type Adventure, type CharacterId } from '@leyline/rules/seam'
import { settleAdventure, type StagedWorld } from '../seam.ts'
import { nameOfCharacter, sceneOf, type Scene } from '../stage/stage.ts'
import { writerOf } from '../traditions/registry.ts'
import { leaveScene, MOST_OPEN_SCENES, newScene, reviewStage, setScene } from './scenery.ts'

function depart(world: StagedWorld, character: CharacterId): void {
  const { stage } = world.state
  const scene = sceneOf(stage, character)
  if (scene) writerOf(world).narrate(scene, `${nameOfCharacter(stage, character)} leaves.`)
  leaveScene(world, character)
}

/** Whether a scene stands for a matter of this regent and number. */
function claims({ adventure }: Scene, claim: NonNullable<Scene['adventure']>): boolean {
  return adventure?.regent === claim.regent && adventure.matter === claim.matter
}

/** Opens the scene of the matter that a regent has just raised, if anyone goes or a scene left over must be displaced. */
export function openAdventure(world: StagedWorld, regent: RegentId, order: Adventure): void {
  const { stage, options } = world.state
  const open = stage.scenes.filter((scene) => scene.open)
  const adventure = { regent, matter: world.domain(regent).mattersRaised }
  // With no referee, nobody could bring them back to the scene that they left.
  const present = partyOf(stage, regent, order)
    .filter(({ leaves }) => leaves === undefined || options.referee !== 'none')
    .map(({ id }) => id)
  const isWanted = present.length > 0 && open.length < MOST_OPEN_SCENES
  if (!isWanted && !open.some((scene) => claims(scene, adventure))) return
  for (const id of present) depart(world, id)
  const title = order.text?.slice(0, 200) ?? `${world.regent(regent).name}’s adventure`
  setScene(world, newScene(world, { title, in: order.in ?? null, present, adventure, public: false }))
  reviewStage(world)
}

/** A rewind gives the numbers of matters out again and may leave their scenes, so only the latest to claim one answers it. */
export function concludeAdventure(world: StagedWorld, { id, adventure }: Scene, text: string): void {
  if (adventure && world.state.stage.scenes.findLast((scene) => claims(scene, adventure))?.id === id)
    settleAdventure(world, adventure, text)
}
