import { EMPTY_STATE, packState, type State } from '@leyline/campaign'
import { REFEREE, type Viewer } from '@leyline/rules/kernel'
import { withoutArmies } from '@leyline/rules/war'
import { nameOfCharacter, seatOf, type Stage } from '@leyline/scenes'
import type { Played } from './campaign.ts'

type Scenes = Stage['scenes']

function isOwn({ roster }: Stage, character: string, viewer: Viewer): boolean {
  return seatOf(roster[character]!) === viewer
}

function isWatching(stage: Stage, { present, adventure, ...scene }: Scenes[number], viewer: Viewer): boolean {
  return scene.public || adventure?.regent === viewer || present.some((id) => isOwn(stage, id, viewer))
}

export function scenesOpenTo(viewer: Viewer, stage: Stage): Scenes {
  return stage.scenes.filter((scene) => isWatching(stage, scene, viewer))
}

/** A seat knows all of a public scene, and of a private one what happened while its characters were there. */
export function scenesKnownAfter({ before, outcome }: Played, viewer: Viewer, known: Scenes): Scenes {
  const [was, is] = [before.state.stage, outcome.game.state.stage]
  if (outcome.entries.some(({ event }) => event.type === 'scenes-struck')) return scenesOpenTo(viewer, is)
  const arrivals = scenesOpenTo(viewer, is).filter(({ id }) => !known.some((scene) => scene.id === id))
  return [...known, ...arrivals.map((scene) => ({ ...scene, journal: [] }))].map((mine) => {
    const [old, scene] = [was, is].map(({ scenes }) => scenes.find(({ id }) => id === mine.id))
    if (scene!.public) return scene!
    if (isWatching(is, scene!, viewer))
      return { ...scene!, journal: [...mine.journal, ...scene!.journal.slice(old?.journal.length)] }
    if (!isWatching(was, old!, viewer)) return mine
    // One who sets out on an adventure is still there as their going is told.
    const added = scene!.journal.slice(old!.journal.length)
    const goings = old!.present
      .filter((id) => isOwn(was, id, viewer))
      .map((id) => `${nameOfCharacter(was, id)} leaves.`)
    const journal = [...mine.journal, ...added.slice(0, added.findLastIndex(({ text }) => goings.includes(text)) + 1)]
    return { ...mine, journal, present: mine.present.filter((id) => scene!.present.includes(id)) }
  })
}

/** Pages have no order of their own. One that was secret at first reaches a viewer later than it reached the referee. */
export function withPagesSorted(packed) {
  const keyOf = ({ about }) => JSON.stringify(about)
  const pages = packed.story.pages.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)))
  return { ...packed, story: { ...packed.story, pages } }
}

/** What a viewer's replay should hold. Any part of the state that is not named here is taken to be public. */
export function shareOf(truth: State, viewer: Viewer, scenes: Pick<Stage, 'scenes' | 'scenesSeen'>) {
  const packed = packState(truth)
  if (viewer === REFEREE) return packed
  const { stage, clock, options } = truth
  const own = (table: object) => Object.fromEntries(Object.entries(table).filter(([id]) => isOwn(stage, id, viewer)))
  const isHidden = options.sources === 'hidden'
  return {
    ...packed,
    ancientLines: EMPTY_STATE.ancientLines,
    secretEffects: [],
    waiting: packed.waiting.filter((id) => id === viewer || truth.regents.get(id).bot === null),
    review: { ...EMPTY_STATE.review, isOpen: truth.review.isOpen },
    clock: { ...clock, misses: clock.misses.filter(({ regent }) => regent === viewer) },
    stage: { ...stage, characters: own(stage.characters), throws: own(stage.throws), ...scenes },
    story: {
      ...packed.story,
      pages: packed.story.pages.filter(({ about, hidden }) => !hidden || about.regent === viewer),
      notes: packed.story.notes.filter(({ author }) => author === viewer),
    },
    domains: packed.domains.filter(({ regent }) => regent === viewer),
    regents: packed.regents.map((regent) =>
      options.armies === 'hidden' && regent.id !== viewer ? withoutArmies(regent) : regent,
    ),
    provinces: packed.provinces.map((province) => ({
      ...province,
      holdings: province.holdings.filter(({ type, regent }) => !isHidden || type !== 'source' || regent === viewer),
    })),
  }
}
