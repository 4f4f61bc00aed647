import type { Viewer } from '../../kernel/ids.ts'
import type { Refusal } from '../../kernel/refusal.ts'
import type { World } from '../../world/world.ts'
import { reviseAnnals } from './annals.ts'
import type { StoryCommand } from './commands.ts'
import { postGazette } from './gazette.ts'
import { describe, keepNote } from './pages.ts'
import { setCalendar } from './setup.ts'

export function decideStory(world: World, viewer: Viewer, command: StoryCommand): Refusal | undefined {
  switch (command.type) {
    case 'describe':
      return describe(world, viewer, command)
    case 'note':
      return keepNote(world, viewer, command)
    case 'annal':
      return reviseAnnals(world, command)
    case 'gazette':
      return postGazette(world, command)
    case 'calendar':
      setCalendar(world, command.calendar)
      return undefined
  }
}
