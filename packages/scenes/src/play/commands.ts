import { forbid, idSchema, isRefusal, named, REFEREE, refuse, type Refusal, type Viewer } from '@leyline/rules/kernel'
import { either } from '@leyline/rules/words'
import { z } from 'zod'
import type { StagedWorld, State } from '../seam.ts'
import { proseSchema, without } from '../stage/sheet.ts'
import { plays, sceneOf, type Character } from '../stage/stage.ts'
import { traditionOf, writerOf } from '../traditions/registry.ts'
import { actsOf, type Act, type ActEffect } from '../traditions/tradition.ts'
import type { StageWriter } from '../traditions/writer.ts'
import { DIRECTIONS } from './directions/registry.ts'
import { read } from './reading.ts'
import { reviewStage } from './scenery.ts'

/** The other fields are checked by the act or the direction itself, which can say better what is wrong. */
export const sceneCommandSchemas = {
  /** Something that a character does. */
  act: z.looseObject({ type: z.literal('act'), by: idSchema, do: idSchema }),
  /** Something that the referee does to characters, spells or scenes. */
  direct: z.looseObject({ type: z.literal('direct'), do: idSchema }),
}

export type ActCommand = z.output<typeof sceneCommandSchemas.act>
export type DirectCommand = z.output<typeof sceneCommandSchemas.direct>
export type SceneCommand = ActCommand | DirectCommand

const ENVELOPE = ['id', 'epoch', 'type', 'do']

const speak = actsOf<Character>()({
  schema: z.strictObject({ text: proseSchema.min(1) }),
  plan: ({ state, me }, { text }) =>
    sceneOf(state.stage, me.id)
      ? (writer) => writer.tell(me, `${me.name}: ${text}`)
      : forbid(`${me.name} is in no scene, so nobody would hear.`),
})

/** Checks an act. It reads only what the sender's seat can see, so a browser gets the server's answer. */
export function planAct(state: State, viewer: Viewer, command: ActCommand, at: number): ActEffect | Refusal {
  const member = named(state.stage.roster, command.by)
  if (member && !plays(viewer, member)) return refuse('forbidden', `${member.name} is played from another seat.`)
  const me = named(state.stage.characters, command.by)
  if (!me) return forbid(`There is no character called ${command.by}.`)
  const acts: Record<string, Act> = { ...traditionOf(me).acts, speak }
  const act = named(acts, command.do)
  if (!act) return refuse('malformed', `${me.name} can ${either(Object.keys(acts))}, but not ${command.do}.`)
  const values = read(act.schema, without(command, ...ENVELOPE, 'by'), command.do)
  return isRefusal(values) ? values : act.plan({ state, me, viewer, at }, values)
}

function direct(writer: StageWriter, command: DirectCommand): Refusal | void {
  const direction = named(DIRECTIONS, command.do)
  if (!direction) return refuse('malformed', `A direction is one of ${either(Object.keys(DIRECTIONS))}.`)
  const values = read(direction.schema, without(command, ...ENVELOPE), command.do)
  return isRefusal(values) ? values : direction.apply(writer, values)
}

function decide(writer: StageWriter, viewer: Viewer, command: SceneCommand): Refusal | void {
  if (command.type === 'direct')
    return viewer === REFEREE ? direct(writer, command) : refuse('forbidden', 'Only the referee may do that.')
  const plan = planAct(writer.world.state, viewer, command, writer.world.at)
  return isRefusal(plan) ? plan : plan(writer)
}

export function decideScene(world: StagedWorld, viewer: Viewer, command: SceneCommand): Refusal | undefined {
  const refusal = decide(writerOf(world), viewer, command) ?? undefined
  if (!refusal) reviewStage(world)
  return refusal
}
