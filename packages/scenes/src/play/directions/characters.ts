import { forbid, idSchema, isRefusal, isSame, named } from '@leyline/rules/kernel'
import { counted, spaced } from '@leyline/rules/words'
import { z } from 'zod'
import { merged } from '../../stage/merge.ts'
import { ANSWERS_KEPT, MOST_ENTRIES, proseSchema, titleSchema, without } from '../../stage/sheet.ts'
import { sceneOf, type Character } from '../../stage/stage.ts'
import { traditionOf } from '../../traditions/registry.ts'
import { readSheet, sheetFlaw } from '../reading.ts'
import { leaveScene } from '../scenery.ts'
import { enrol, misplaced, MOST_CHARACTERS, openBook } from '../setup.ts'
import { defineDirection, noSuchCharacter } from './direction.ts'
import { findOpenScene, presentSchema } from './scenes.ts'

const HOURS_IN_A_YEAR = 24 * 366

function differences(before: Character, sheet: Character): Partial<Character> {
  return Object.fromEntries(Object.entries(sheet).filter(([key, value]) => !isSame(named<unknown>(before, key), value)))
}

/**
 * Makes a character, or changes the fields given and leaves the rest. This is how items and skills are awarded. Given what
 * those fields were when the edit began, it changes only what the edit did.
 */
export const writeCharacter = defineDirection({
  schema: z.strictObject({ character: idSchema, sheet: z.looseObject({}), was: z.looseObject({}).default({}) }),
  apply(writer, { character: id, sheet: changes, was }) {
    const { world } = writer
    const before = writer.sheet(id)
    if (!before && named(writer.stage.roster, id)) return forbid(`${id} was the id of a character who has retired.`)
    if (!before && Object.keys(writer.stage.roster).length >= MOST_CHARACTERS)
      return forbid(`A campaign has at most ${MOST_CHARACTERS} characters.`)
    const sheet = readSheet(id, merged(without(before ?? {}, 'id'), was, changes))
    if (isRefusal(sheet)) return sheet
    if (before && (before.regent !== sheet.regent || before.tradition !== sheet.tradition))
      return forbid('A character keeps its regent and its tradition. Make a new one instead.')
    const tradition = traditionOf(sheet)
    openBook(world, tradition)
    const flaw = misplaced(world.state, sheet) ?? sheetFlaw(tradition, sheet, writer.stage)
    if (flaw) return flaw
    return before?.name === sheet.name
      ? writer.change(sheet, differences(before, sheet), `The referee changes ${sheet.name}’s sheet.`)
      : enrol(world, sheet)
  },
})

export const retireCharacter = defineDirection({
  schema: z.strictObject({ character: idSchema }),
  apply(writer, { character }) {
    if (!writer.sheet(character)) return noSuchCharacter(character)
    leaveScene(writer.world, character)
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
    const marked = sheet.marked?.filter((other) => other !== condition)
    writer.change(sheet, { conditions: on ? [...others, condition] : others, ...(marked && { marked }) })
    return writer.tell(sheet, `${sheet.name}: ${on ? '' : 'no longer '}${spaced(condition)}.`)
  },
})

function duration(hours: number): string {
  if (hours % (24 * 7) === 0) return counted(hours / (24 * 7), 'week')
  return hours % 24 === 0 ? counted(hours / 24, 'day') : counted(hours, 'hour')
}

const span = z.int().min(0).max(HOURS_IN_A_YEAR).default(0)

/** Lets the story's time go by for those in a scene, for the characters named, or else for everyone. */
export const passTime = defineDirection({
  schema: z.strictObject({
    scene: titleSchema.optional(),
    characters: presentSchema.optional(),
    hours: span,
    days: span,
    weeks: span,
  }),
  apply(writer, values) {
    const hours = values.hours + 24 * (values.days + 7 * values.weeks)
    if (hours === 0 || hours > HOURS_IN_A_YEAR) return forbid('Pass at least an hour, and at most a year.')
    if (values.scene !== undefined && values.characters) return forbid('Name a scene or characters, and not both.')
    const scene = values.scene === undefined ? undefined : findOpenScene(writer.stage, values.scene)
    if (isRefusal(scene)) return scene
    const ids = scene?.present ?? values.characters ?? Object.keys(writer.stage.characters)
    const stranger = ids.find((id) => !writer.sheet(id))
    if (stranger !== undefined) return noSuchCharacter(stranger)
    const text = `Time passes: ${duration(hours)}.`
    if (!values.characters)
      for (const each of scene ? [scene] : writer.stage.scenes.filter(({ open }) => open)) writer.narrate(each, text)
    for (const id of ids) {
      const sheet = writer.sheet(id)
      if (!sheet || sheet.dead) continue
      if (values.characters || !sceneOf(writer.stage, id)) writer.tell(sheet, text)
      traditionOf(sheet).passTime?.(writer, sheet, hours)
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
    const tradition = traditionOf(sheet)
    const outcome = named(tradition.outcomes ?? {}, verdict.id) ?? verdict.label
    const given = { petition: petition.id, text: petition.text, outcome, remark: text, at: writer.world.at }
    const answers = [...(sheet.answers ?? []), given].slice(-ANSWERS_KEPT)
    writer.change(sheet, { petitions, answers }, `The referee rules for ${sheet.name}: “${verdict.label}”.`)
    const refusal = tradition.answer?.(writer, writer.fresh(sheet), petition, verdict.id)
    if (text) writer.tell(sheet, `The referee: ${text}`)
    return refusal
  },
})
