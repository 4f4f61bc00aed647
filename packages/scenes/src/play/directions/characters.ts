import { forbid, idSchema, isRefusal, named } from '@leyline/rules/kernel'
import { counted, spaced } from '@leyline/rules/words'
import { z } from 'zod'
import { MOST_ENTRIES, proseSchema, titleSchema, without } from '../../stage/sheet.ts'
import { sceneOf } from '../../stage/stage.ts'
import { traditionOf } from '../../traditions/registry.ts'
import { readSheet, sheetFlaw } from '../reading.ts'
import { setScene } from '../scenery.ts'
import { enrol, misplaced, MOST_CHARACTERS, openBook } from '../setup.ts'
import { defineDirection, noSuchCharacter } from './direction.ts'
import { findOpenScene } from './scenes.ts'

const HOURS_IN_A_YEAR = 24 * 366

/** Makes a character, or changes the fields given and leaves the rest. This is how items and skills are awarded. */
export const writeCharacter = defineDirection({
  schema: z.strictObject({ character: idSchema, sheet: z.looseObject({}) }),
  apply(writer, { character: id, sheet: changes }) {
    const { world } = writer
    const before = writer.sheet(id)
    if (!before && named(writer.stage.roster, id)) return forbid(`${id} was the id of a character who has retired.`)
    if (!before && Object.keys(writer.stage.roster).length >= MOST_CHARACTERS)
      return forbid(`A campaign has at most ${MOST_CHARACTERS} characters.`)
    const sheet = readSheet(id, { ...without(before ?? {}, 'id'), ...changes })
    if (isRefusal(sheet)) return sheet
    if (before && (before.regent !== sheet.regent || before.tradition !== sheet.tradition))
      return forbid('A character keeps its regent and its tradition. Make a new one instead.')
    const tradition = traditionOf(sheet)
    openBook(world, tradition)
    const flaw = misplaced(world.state, sheet) ?? sheetFlaw(tradition, sheet, writer.stage)
    if (flaw) return flaw
    if (before?.name === sheet.name) writer.change(sheet, sheet, `The referee changes ${sheet.name}’s sheet.`)
    else enrol(world, sheet)
    return tradition.passTime?.(writer, sheet, 0)
  },
})

export const retireCharacter = defineDirection({
  schema: z.strictObject({ character: idSchema }),
  apply(writer, { character }) {
    if (!writer.sheet(character)) return noSuchCharacter(character)
    const scene = sceneOf(writer.stage, character)
    if (scene) setScene(writer.world, { ...scene, present: scene.present.filter((id) => id !== character) })
    return writer.world.announce({ type: 'character-retired', character })
  },
})

/** Negative damage heals. */
export const harm = defineDirection({
  schema: z.strictObject({ character: idSchema, damage: z.int().min(-1_000_000).max(1_000_000) }),
  apply(writer, { character, damage }) {
    const sheet = writer.sheet(character)
    if (!sheet) return noSuchCharacter(character)
    if (sheet.dead) return forbid(`${sheet.name} is dead.`)
    if (!traditionOf(sheet).wound) return forbid(`${sheet.name}’s wounds are not counted. Give a condition instead.`)
    writer.tell(
      sheet,
      damage < 0 ? `${sheet.name} is healed of ${-damage} damage.` : `${sheet.name} takes ${damage} damage.`,
    )
    return writer.harm(character, damage)
  },
})

export const setCondition = defineDirection({
  schema: z.strictObject({ character: idSchema, condition: idSchema, on: z.boolean().default(true) }),
  apply(writer, { character, condition, on }) {
    const sheet = writer.sheet(character)
    if (!sheet) return noSuchCharacter(character)
    const others = sheet.conditions.filter((other) => other !== condition)
    if (others.length >= MOST_ENTRIES) return forbid(`A character has at most ${MOST_ENTRIES} conditions.`)
    writer.change(sheet, { conditions: on ? [...others, condition] : others })
    return writer.tell(sheet, `${sheet.name}: ${on ? '' : 'no longer '}${spaced(condition)}.`)
  },
})

function duration(hours: number): string {
  if (hours % (24 * 7) === 0) return counted(hours / (24 * 7), 'week')
  return hours % 24 === 0 ? counted(hours / 24, 'day') : counted(hours, 'hour')
}

const span = z.int().min(0).max(HOURS_IN_A_YEAR).default(0)

/** Lets the story's time go by for those in a scene, or with no scene named, for every character. */
export const passTime = defineDirection({
  schema: z.strictObject({ scene: titleSchema.optional(), hours: span, days: span, weeks: span }),
  apply(writer, values) {
    const hours = values.hours + 24 * (values.days + 7 * values.weeks)
    if (hours === 0 || hours > HOURS_IN_A_YEAR) return forbid('Pass at least an hour, and at most a year.')
    const scene = values.scene === undefined ? undefined : findOpenScene(writer.stage, values.scene)
    if (isRefusal(scene)) return scene
    for (const each of scene ? [scene] : writer.stage.scenes.filter(({ open }) => open))
      writer.narrate(each, `Time passes: ${duration(hours)}.`)
    for (const id of scene?.present ?? Object.keys(writer.stage.characters)) {
      const sheet = writer.sheet(id)
      if (sheet && !sheet.dead) traditionOf(sheet).passTime?.(writer, sheet, hours)
    }
    return undefined
  },
})

export const answer = defineDirection({
  schema: z.strictObject({ character: idSchema, petition: z.int(), verdict: idSchema, text: proseSchema.default('') }),
  apply(writer, { character, text, ...values }) {
    const sheet = writer.sheet(character)
    if (!sheet) return noSuchCharacter(character)
    const petition = sheet.petitions.find(({ id }) => id === values.petition)
    if (!petition) return forbid(`${sheet.name} has no such question waiting.`)
    const verdict = petition.verdicts.find(({ id }) => id === values.verdict)
    if (!verdict) return forbid(`The verdict is one of: ${petition.verdicts.map(({ id }) => id).join(', ')}.`)
    const petitions = sheet.petitions.filter((other) => other !== petition)
    writer.change(sheet, { petitions }, `The referee rules for ${sheet.name}: “${verdict.label}”.`)
    const refusal = traditionOf(sheet).answer?.(writer, writer.fresh(sheet), petition, verdict.id)
    if (text) writer.tell(sheet, `The referee: ${text}`)
    return refusal
  },
})
