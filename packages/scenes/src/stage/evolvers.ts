import type { GameEvent, SceneEvent } from '@leyline/events'
import { named } from '@leyline/rules/kernel'
import { CASTS_KEPT, without } from './sheet.ts'
import type { Character, Stage } from './stage.ts'

const JOURNAL_LENGTH = 100
const CLOSED_SCENES_KEPT = 30

type Evolvers = {
  readonly [T in SceneEvent['type']]: (stage: Stage, event: Extract<SceneEvent, { type: T }>) => Stage
}

function withStage(stage: Stage, change: (stage: Stage) => Partial<Stage>): Stage {
  return { ...stage, ...change(stage) }
}

function withoutOldest(scenes: Stage['scenes']): Stage['scenes'] {
  const forgotten = new Set(scenes.filter(({ open }) => !open).slice(0, -CLOSED_SCENES_KEPT))
  return scenes.filter((scene) => !forgotten.has(scene))
}

function withSheet(stage: Stage, id: string, change: (sheet: Character) => object): Stage {
  const sheet = named(stage.characters, id)
  return sheet ? { ...stage, characters: { ...stage.characters, [id]: { ...sheet, ...change(sheet) } } } : stage
}

const evolvers: Evolvers = {
  'spellbook-written': (stage, { spells, starter }) =>
    withStage(stage, ({ spellbook, starters }) => ({
      spellbook: { ...spellbook, ...Object.fromEntries(spells.map((spell) => [spell.id, spell])) },
      starters: starter === null ? starters : [...starters, starter],
    })),
  'spellbook-erased': (stage, { spell }) =>
    withStage(stage, ({ spellbook }) => ({ spellbook: without(spellbook, spell) })),
  'ley-circle-placed': (stage, { in: place, die }) =>
    withStage(stage, ({ circles }) => ({
      circles: die === null ? without(circles, place) : { ...circles, [place]: die },
    })),
  'character-enrolled': (stage, { member }) =>
    withStage(stage, ({ roster }) => ({ roster: { ...roster, [member.id]: member } })),
  'character-retired': (stage, { character }) =>
    withStage(stage, ({ roster, characters }) => {
      const member = named(roster, character)
      return {
        roster: member ? { ...roster, [character]: { ...member, retired: true } } : roster,
        characters: without(characters, character),
      }
    }),
  'sheet-written': (stage, { sheet }) =>
    withStage(stage, ({ characters }) => ({ characters: { ...characters, [sheet.id]: sheet } })),
  'sheet-changed': (stage, { character, changes }) => withSheet(stage, character, () => changes),
  'cast-entered': (stage, { character, cast }) =>
    withSheet(stage, character, ({ ledger = [] }: Character & { ledger?: (typeof cast)[] }) => ({
      ledger: [...ledger, cast].sort((a, b) => a.at - b.at).slice(-CASTS_KEPT),
    })),
  'live-dice-sealed': (stage) => stage,
  'live-dice-thrown': (stage, { character }) =>
    withStage(stage, ({ throws }) => ({ throws: { ...throws, [character]: (named(throws, character) ?? 0) + 1 } })),
  'scene-set': (stage, { scene, journal }) =>
    withStage(stage, ({ scenes, scenesSeen }) => {
      const known = scenes.find(({ id }) => id === scene.id)
      const next = { ...scene, journal: journal ?? known?.journal ?? [] }
      return known
        ? { scenes: withoutOldest(scenes.map((other) => (other === known ? next : other))) }
        : { scenes: [...scenes, next], scenesSeen: scenesSeen + 1 }
    }),
  'scene-left': (stage, { scene: id, characters }) =>
    withStage(stage, ({ scenes }) => ({
      scenes: scenes.map((scene) =>
        scene.id === id ? { ...scene, present: scene.present.filter((member) => !characters.includes(member)) } : scene,
      ),
    })),
  'scenes-struck': (stage) => withStage(stage, () => ({ scenes: [] })),
  'scene-witnessed': (stage, { scene: id, by, text, faces, at }) =>
    withStage(stage, ({ scenes }) => ({
      scenes: scenes.map((scene) =>
        scene.id === id
          ? { ...scene, journal: [...scene.journal, { by, text, faces, at }].slice(-JOURNAL_LENGTH) }
          : scene,
      ),
    })),
}

export function isSceneEvent(event: GameEvent): event is SceneEvent {
  return event.type in evolvers
}

export function evolveStage(stage: Stage, event: SceneEvent): Stage {
  const evolver = evolvers[event.type] as (stage: Stage, event: SceneEvent) => Stage
  return evolver(stage, event)
}
