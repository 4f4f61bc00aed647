import { idSchema, isRefusal, keyed, type Refusal } from '@leyline/rules/kernel'
import {
  circleDieSchema,
  EMPTY_STAGE,
  misplaced,
  MOST_CHARACTERS,
  MOST_OPEN_SCENES,
  MOST_PERSONAL_SPELLS,
  readSheet,
  readSpell,
  sheetFlaw,
  starterOf,
  traditionOf,
  type Character,
  type PersonalSpell,
  type Stage,
  type StageSetup,
} from '@leyline/scenes'
import { z } from 'zod'
import { ScenarioError } from './error.ts'
import { MAX_PROVINCES } from './limits.ts'
import { name } from './name.ts'

/** The other fields belong to the tradition, which checks them. */
const entry = z.looseObject({ tradition: z.string().optional() })

/** The part of a scenario that sets the stage. */
export const stageFields = {
  spellbook: keyed(idSchema, entry, MOST_PERSONAL_SPELLS).optional().describe('Spells beside the starter books'),
  characters: keyed(idSchema, entry, MOST_CHARACTERS).optional(),
  leyCircles: keyed(name, circleDieSchema, MAX_PROVINCES).optional().describe('The die of the well in a province'),
  scenes: z
    .array(
      z.strictObject({
        title: name,
        in: name.nullable().default(null),
        present: z.array(idSchema).max(MOST_CHARACTERS),
        public: z.boolean().default(false),
      }),
    )
    .max(MOST_OPEN_SCENES)
    .optional()
    .describe('Scenes that are open at the start'),
}

type StagePart = z.output<z.ZodObject<typeof stageFields>>
type World = StagePart & Readonly<Record<'provinces' | 'regents', object>>

function accepted<T>(results: readonly (T | Refusal)[], part: string): T[] {
  const problems = results.filter(isRefusal).map(({ message }) => `${part}: ${message}`)
  if (problems.length > 0) throw new ScenarioError(problems)
  return results as T[]
}

/** The book as it will be once each character's starter spells are in it. */
function bookOf(spells: readonly PersonalSpell[], characters: readonly Character[]): Stage {
  const withSpells = (stage: Stage, more: readonly PersonalSpell[]): Stage => ({
    ...stage,
    spellbook: { ...stage.spellbook, ...Object.fromEntries(more.map((spell) => [spell.id, spell])) },
  })
  return [...new Set(characters.map(traditionOf))].reduce(
    (stage, tradition) => withSpells(stage, starterOf(tradition, stage)),
    withSpells(EMPTY_STAGE, spells),
  )
}

function brokenScenes({ scenes = [], leyCircles = {}, characters = {}, provinces }: World): string[] {
  const places = [...Object.keys(leyCircles), ...scenes.flatMap((scene) => scene.in ?? [])]
  const cast = new Set<string>()
  return [
    ...places.filter((id) => !Object.hasOwn(provinces, id)).map((id) => `There is no province called ${id}.`),
    ...scenes.flatMap(({ title, present }) =>
      present.flatMap((id) => {
        if (!Object.hasOwn(characters, id)) return `scenes: “${title}” has ${id}, who is no character.`
        if (cast.has(id)) return `scenes: ${id} can be present only once.`
        cast.add(id)
        return []
      }),
    ),
  ]
}

/** Checks a scenario's characters, spells and scenes. Throws a `ScenarioError` if they will not do. */
export function stageOf(world: World): StageSetup {
  const { spellbook = {}, leyCircles = {}, scenes = [] } = world
  const spells = accepted(
    Object.entries(spellbook).map(([id, spell]) => readSpell(id, spell)),
    'spellbook',
  )
  const characters = accepted(
    Object.entries(world.characters ?? {}).map(([id, sheet]) => readSheet(id, sheet)),
    'characters',
  )
  const names = { regents: new Set(Object.keys(world.regents)), provinces: new Set(Object.keys(world.provinces)) }
  const book = bookOf(spells, characters)
  accepted(
    characters.map((sheet) => misplaced(names, sheet) ?? sheetFlaw(traditionOf(sheet), sheet, book)),
    'characters',
  )
  const problems = brokenScenes(world)
  if (problems.length > 0) throw new ScenarioError(problems)
  return { spells, characters, scenes, circles: Object.entries(leyCircles).map(([id, die]) => ({ in: id, die })) }
}

/** A viewer's stage as part of a scenario, with nothing for a campaign that has none. */
export function writtenStage({ spellbook, characters, circles, scenes }: Stage): StagePart {
  const written = (table: Readonly<Record<string, Character | PersonalSpell>>): StagePart['characters'] =>
    Object.fromEntries(Object.values(table).map(({ id, ...fields }) => [id, fields]))
  const parts = {
    spellbook: written(spellbook),
    characters: written(characters),
    leyCircles: circles as StagePart['leyCircles'],
    scenes: scenes
      .filter(({ open }) => open)
      .map((scene) => ({
        title: scene.title,
        in: scene.in,
        public: scene.public,
        present: scene.present.filter((id) => Object.hasOwn(characters, id)),
      })),
  }
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => Object.keys(part ?? {}).length > 0))
}
