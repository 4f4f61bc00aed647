import type { DeepReadonly } from '@leyline/events'
import { REFEREE, type Viewer } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import type { World } from '../../world/world.ts'
import type { SayCommand } from './commands.ts'

/** A proclamation or a remark out of character to all, or a letter that only its writer, its readers and the referee are sent. */
export function say(
  world: World,
  from: Viewer,
  { to, text, subject, ooc }: DeepReadonly<Omit<SayCommand, 'type'>>,
): Refusal | undefined {
  if (ooc && to !== 'all') return forbid('What is said out of character goes to everyone, so address it to “all”.')
  const stranger =
    to === 'all' ? undefined : to.find((reader) => reader !== REFEREE && !world.state.regents.has(reader))
  if (stranger !== undefined) return forbid(`There is no regent called ${stranger}.`)
  const audience = to === 'all' ? to : [...new Set([from, ...to])].filter((reader) => reader !== REFEREE)
  world.record(audience, { type: 'said', from, to, text, ...(subject && { subject }), ...(ooc && { ooc }) })
  return undefined
}
