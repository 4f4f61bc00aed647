import { refuse, type Refusal } from '../../kernel/refusal.ts'
import { gazetteEditsOf } from '../../world/story.ts'
import { World } from '../../world/world.ts'
import type { StoryCommand } from './commands.ts'
import { overtaken } from './pages.ts'

export function postGazette(world: World, command: StoryCommand<'gazette'>): Refusal | undefined {
  const { turn, headline, lead, rumours, omitted } = command
  if (turn > world.state.now.turn) return refuse('too-early', 'That season has not begun.')
  const { revision } = gazetteEditsOf(world.state.story, turn)
  const refusal = overtaken('This gazette', revision, command.revision)
  if (!refusal)
    world.announce({
      type: 'gazette-posted',
      gazette: { turn, headline, lead, rumours, omitted, revision: revision + 1 },
    })
  return refusal
}
