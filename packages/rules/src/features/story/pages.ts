import { REFEREE, type RegentId, type Viewer } from '../../kernel/ids.ts'
import { forbid, refuse, type Refusal } from '../../kernel/refusal.ts'
import type { WorldState } from '../../world/state.ts'
import { hasOwnName, noteOn, pageOn, subjectKey, type StoryPage, type Subject } from '../../world/story.ts'
import type { World } from '../../world/world.ts'
import type { StoryCommand } from './commands.ts'
import { givenName, isKnownTo, mayDescribe, properName } from './subjects.ts'

type Wording = Pick<StoryPage, 'name' | 'description' | 'picture'>

/** Two people, or two tabs, never write over each other unawares. */
export function overtaken(what: string, latest: number, begunFrom = latest): Refusal | undefined {
  if (begunFrom === latest) return undefined
  return refuse('overtaken', `${what} has been changed since you began to edit it. Read the change, and save again.`)
}

/** The same words whether it is hidden or is not there. */
function unknown(state: WorldState, viewer: Viewer, about: Subject): Refusal | undefined {
  return isKnownTo(state, viewer, about) ? undefined : forbid(`You know of no such ${about.kind}.`)
}

/** Two regents of one name could pass for each other in letters, and two provinces in orders. */
function nameFlaw(state: WorldState, about: Subject, name: string | null): Refusal | undefined {
  if (!hasOwnName(about)) return undefined
  if (name === null) return forbid(`A ${about.kind} must have a name.`)
  const others: Subject[] =
    about.kind === 'regent'
      ? [...state.regents.keys()].map((regent) => ({ kind: 'regent', regent }))
      : [...state.provinces.keys()].map((id) => ({ kind: 'province', in: id }))
  const isTaken = others.some(
    (other) =>
      properName(state, other)?.toLowerCase() === name.toLowerCase() && subjectKey(other) !== subjectKey(about),
  )
  return isTaken ? forbid(`Another ${about.kind} is already called ${name}.`) : undefined
}

/** The regent whose secret it is, if it is a hidden source or a hidden unit. */
function keeperOf({ options }: WorldState, about: Subject): RegentId | null {
  if (about.kind === 'unit') return options.armies === 'hidden' ? about.regent : null
  return about.kind === 'holding' && about.type === 'source' && options.sources === 'hidden' ? about.regent : null
}

/** Records a page for those who may know its subject, unless it would change nothing. */
export function writePage(world: World, about: Subject, { name, description, picture }: Wording): void {
  const old = pageOn(world.state.story, about)
  const holder = keeperOf(world.state, about)
  const hidden = holder !== null
  const isRevealed = old.hidden && !hidden
  if (
    name === givenName(world.state, about) &&
    description === old.description &&
    picture === old.picture &&
    !isRevealed
  )
    return
  const page = { about, name, description, ...(picture && { picture }), hidden, revision: old.revision + 1 }
  world.record(hidden ? [holder] : 'all', { type: 'page-written', page })
}

export function writeNote(world: World, author: Viewer, about: Subject, text: string): void {
  const old = noteOn(world.state.story, author, about)
  if (text === old.text) return
  const note = { about, author, text, revision: old.revision + 1 }
  world.record(author === REFEREE ? [] : [author], { type: 'note-written', note })
}

export function describe(world: World, viewer: Viewer, command: StoryCommand<'describe'>): Refusal | undefined {
  const { state } = world
  const { about } = command
  if (!mayDescribe(state, viewer, about))
    return refuse('forbidden', 'You may describe only your own regent, domain, lands, holdings and units.')
  const old = pageOn(state.story, about)
  const { name = properName(state, about), description = old.description, picture = old.picture } = command
  if (picture && about.kind !== 'regent') return forbid('Only a regent has arms or a portrait.')
  const isRenamed = name !== properName(state, about)
  const refusal =
    unknown(state, viewer, about) ??
    overtaken('This page', old.revision, command.revision) ??
    (isRenamed ? nameFlaw(state, about, name) : undefined)
  if (!refusal)
    writePage(world, about, {
      name: isRenamed ? name : givenName(state, about),
      description,
      picture: picture ?? undefined,
    })
  return refusal
}

/** A note that was once written can be changed after its subject has gone. */
export function keepNote(world: World, author: Viewer, command: StoryCommand<'note'>): Refusal | undefined {
  const { revision } = noteOn(world.state.story, author, command.about)
  const refusal =
    (revision === 0 ? unknown(world.state, author, command.about) : undefined) ??
    overtaken('This note', revision, command.revision)
  if (!refusal) writeNote(world, author, command.about, command.text)
  return refusal
}

/** A holding that changes hands keeps its name and description, unless it joins one that has its own. */
export function passPage(world: World, from: Subject, to: Subject): void {
  const own = pageOn(world.state.story, to)
  if (own.name === null && own.description === '') writePage(world, to, pageOn(world.state.story, from))
}
