import { forbid, goldSchema, idSchema, isRefusal, type Refusal } from '@leyline/rules/kernel'
import { z } from 'zod'
import { payDomain } from '../../seam.ts'
import { proseSchema, titleSchema } from '../../stage/sheet.ts'
import { sceneOf, type Scene, type Stage } from '../../stage/stage.ts'
import type { StageWriter } from '../../traditions/writer.ts'
import { concludeAdventure } from '../adventure.ts'
import { MOST_OPEN_SCENES, newScene, setScene } from '../scenery.ts'
import { MOST_CHARACTERS } from '../setup.ts'
import { defineDirection, noSuchCharacter } from './direction.ts'

export const presentSchema = z
  .array(idSchema)
  .max(MOST_CHARACTERS)
  .transform((ids) => [...new Set(ids)])
const gain = z.int().min(-1_000_000).max(1_000_000).default(0)

/** By its id, or else the latest with that title. */
function findScene({ scenes }: Stage, name: string): Scene | Refusal {
  const scene = scenes.findLast(({ id, title }) => id === name || title === name)
  return scene ?? forbid(`There is no scene called ${name}.`)
}

export function findOpenScene(stage: Stage, name: string): Scene | Refusal {
  const scene = stage.scenes.findLast(({ open, title }) => open && title === name) ?? findScene(stage, name)
  return isRefusal(scene) || scene.open ? scene : forbid(`“${scene.title}” is over.`)
}

function stageScene(writer: StageWriter, scene: Scene): Refusal | void {
  if (scene.in !== null && !writer.world.state.provinces.has(scene.in))
    return forbid(`There is no province called ${scene.in}.`)
  for (const id of scene.present) {
    const sheet = writer.sheet(id)
    if (!sheet) return noSuchCharacter(id)
    const other = sceneOf(writer.stage, id)
    if (other && other.id !== scene.id) return forbid(`${sheet.name} is still in “${other.title}”.`)
  }
  setScene(writer.world, scene)
}

export const openScene = defineDirection({
  schema: z.strictObject({
    title: titleSchema,
    in: titleSchema.nullable().default(null),
    present: presentSchema,
    public: z.boolean().default(false),
  }),
  apply(writer, scene) {
    if (writer.stage.scenes.filter(({ open }) => open).length >= MOST_OPEN_SCENES)
      return forbid(`At most ${MOST_OPEN_SCENES} scenes can be open at once.`)
    return stageScene(writer, newScene(writer.world, { ...scene, adventure: null }))
  },
})

export const changeScene = defineDirection({
  schema: z.strictObject({ scene: titleSchema, in: titleSchema.optional(), present: presentSchema.optional() }),
  apply(writer, values) {
    const scene = findOpenScene(writer.stage, values.scene)
    if (isRefusal(scene)) return scene
    return stageScene(writer, { ...scene, in: values.in ?? scene.in, present: values.present ?? scene.present })
  },
})

export const publishScene = defineDirection({
  schema: z.strictObject({ scene: titleSchema }),
  apply(writer, values) {
    const scene = findScene(writer.stage, values.scene)
    return isRefusal(scene) ? scene : setScene(writer.world, { ...scene, public: true })
  },
})

export const narrate = defineDirection({
  schema: z.strictObject({ scene: titleSchema, text: proseSchema.min(1) }),
  apply(writer, values) {
    const scene = findOpenScene(writer.stage, values.scene)
    return isRefusal(scene) ? scene : writer.narrate(scene, values.text)
  },
})

/** Ends a scene. What was won or lost goes to a regent's domain: the adventurer's if none is named, and with null nobody's. */
export const closeScene = defineDirection({
  schema: z.strictObject({
    scene: titleSchema,
    outcome: proseSchema.default(''),
    regent: titleSchema.nullish(),
    rp: gain,
    gb: goldSchema(-1_000_000, 1_000_000).default(0),
  }),
  apply(writer, { outcome, rp, gb, ...values }) {
    const { world } = writer
    const scene = findOpenScene(writer.stage, values.scene)
    if (isRefusal(scene)) return scene
    const { adventure, title } = scene
    const regent = values.regent ?? adventure?.regent
    if (outcome) writer.narrate(scene, outcome)
    concludeAdventure(world, scene, outcome || `“${title}” is over.`)
    setScene(world, { ...scene, open: false })
    if (values.regent === null || (rp === 0 && gb === 0)) return undefined
    if (regent === undefined) return forbid('Say which regent gains or loses by the scene.')
    return payDomain(world, { regent, rp, gb, reason: `the scene “${title}”` })
  },
})
