import { forbid, isRefusal, named, refuse, type Refusal } from '@leyline/rules/kernel'
import { capitalised, either, spaced } from '@leyline/rules/words'
import type { z } from 'zod'
import type { Character, PersonalSpell, Stage } from '../stage/stage.ts'
import { traditionNamed, TRADITIONS } from '../traditions/registry.ts'
import { spellIn, type Tradition, type UncheckedFields } from '../traditions/tradition.ts'

const SMALL_WORDS = ['a', 'and', 'in', 'of', 'on', 'the', 'to']

export function read<T>(schema: z.ZodType<T>, written: unknown, what: string): T | Refusal {
  const { data, error } = schema.safeParse(written)
  if (!error) return data
  const [issue] = error.issues
  return refuse('malformed', `${[what, ...(issue?.path ?? [])].join(', ')}: ${issue?.message.slice(0, 300)}.`)
}

/** "silver-fir" as "Silver Fir", and "rite-of-the-ford" as "Rite of the Ford". */
export function titled(id: string): string {
  return spaced(id)
    .split(' ')
    .map((word, place) => (place > 0 && SMALL_WORDS.includes(word) ? word : capitalised(word)))
    .join(' ')
}

function respelled(written: UncheckedFields): UncheckedFields {
  return TRADITIONS.reduce((fields, tradition) => tradition.respell?.(fields) ?? fields, written)
}

function traditionIn({ tradition = 'none' }: UncheckedFields, what: string): Tradition | Refusal {
  const ids = TRADITIONS.map(({ id }) => id)
  return traditionNamed(tradition) ?? refuse('malformed', `${what}: the tradition is one of ${either(ids)}.`)
}

export function readSpell(id: string, given: UncheckedFields): PersonalSpell | Refusal {
  const written = respelled(given)
  const tradition = traditionIn(written, id)
  if (isRefusal(tradition)) return tradition
  if (!tradition.spellSchema) return refuse('malformed', `${id}: say which tradition the spell belongs to.`)
  const spell = read(tradition.spellSchema, { ...written, tradition: tradition.id }, id)
  return isRefusal(spell) ? spell : ({ ...spell, id, name: spell.name ?? titled(id) } as PersonalSpell)
}

export function readSheet(id: string, given: UncheckedFields): Character | Refusal {
  const written = respelled(given)
  const tradition = traditionIn(written, id)
  if (isRefusal(tradition)) return tradition
  const fields = read(tradition.sheetSchema, { ...written, tradition: tradition.id }, id)
  if (isRefusal(fields)) return fields
  const sheet = { ...fields, id, name: fields.name ?? titled(id) } as Character
  return tradition.complete?.(sheet) ?? sheet
}

/** The starter spells of a tradition whose ids the book has not already taken. */
export function starterOf({ id: tradition, starterSpells }: Tradition, { spellbook }: Stage): PersonalSpell[] {
  return Object.entries(starterSpells)
    .filter(([id]) => !named(spellbook, id))
    .map(([id, written]) => {
      const spell = readSpell(id, { ...written, tradition })
      if (isRefusal(spell)) throw new Error(spell.message)
      return spell
    })
}

/** Whether a sheet agrees with the campaign's book. */
export function sheetFlaw(tradition: Tradition, sheet: Character, stage: Stage): Refusal | undefined {
  const unknown = tradition.spellsOn(sheet).find((id) => !spellIn(stage, tradition.id, id))
  if (unknown !== undefined) return forbid(`${sheet.name} has ${unknown}, which would be no spell of that tradition.`)
  const flaw = tradition.flaw?.(sheet, stage)
  return flaw === undefined ? undefined : forbid(flaw)
}
