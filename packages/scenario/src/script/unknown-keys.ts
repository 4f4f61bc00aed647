import { summarySchema, type State } from '@leyline/campaign'
import { isMapping } from '@leyline/campaign/scenario'
import { records } from '@leyline/events'
import { named } from '@leyline/rules/kernel'
import { kindsOfUnit } from '@leyline/rules/war'
import { either } from '@leyline/rules/words'
import { HOLDING_TYPES } from '@leyline/rules/world'
import { characterId } from '@leyline/scenes'
import { z } from 'zod'

type Schema = z.core.$ZodType

/** The ids that a script begins with, makes or tries to make. It may expect any of them to be absent. */
export type ScriptIds = Readonly<Partial<Record<'provinces' | 'regents' | 'characters', readonly string[]>>>

type Known = State & { readonly ids: ScriptIds }

const MOST_KEYS_NAMED = 50

const shownSchema = summarySchema.extend({ refused: z.array(z.string()) })

/** The forms that a value may take, with nothing wrapped around them. */
function formsOf(schema: Schema): Schema[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(formsOf)
  if (schema instanceof z.ZodPipe) return formsOf(schema.out)
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
    return formsOf(schema.unwrap())
  return [schema]
}

/** The keys that a map can have in this campaign, or undefined if people make them up, as they do lines' names. */
function keysOf(key: Schema, { provinces, regents, stage, ruleset, ids }: Known): string[] | undefined {
  if (key instanceof z.ZodEnum) return key.options.map(String)
  if (key === records.holdingType) return [...HOLDING_TYPES, ...Object.keys(ruleset.homebrew.holdings)]
  if (key === records.provinceId) return [...provinces.keys(), ...(ids.provinces ?? [])]
  if (key === records.regentId) return [...regents.keys(), ...(ids.regents ?? [])]
  return key === characterId ? [...Object.keys(stage.roster), ...(ids.characters ?? [])] : undefined
}

/** What a form holds under a key, or else the keys that it could have. */
function lookUp(form: Schema, key: string, state: Known): Schema | string[] {
  if (form instanceof z.ZodUnknown) return form
  if (form instanceof z.ZodObject) return named<Schema>(form.shape, key) ?? Object.keys(form.shape)
  if (!(form instanceof z.ZodRecord)) return []
  if (form.keyType === records.unitId) {
    // A unit that is gone, or was never raised, still has the name of its kind and a number.
    const kinds = kindsOfUnit(state.ruleset)
    return kinds.includes(/^(.+)-\d+$/.exec(key)?.[1] ?? '') ? form.valueType : kinds.map((kind) => `${kind}-N`)
  }
  const keys = keysOf(form.keyType, state)
  return !keys || keys.includes(key) ? form.valueType : keys
}

/** A character keeps its tradition for good, and so can never have another's fields. */
function sheetsFor(id: string, forms: Schema[], { stage }: State): Schema[] {
  const tradition = named(stage.characters, id)?.tradition
  return forms.filter(
    (form) =>
      !tradition || (form instanceof z.ZodObject && z.safeParse(form.shape.tradition as Schema, tradition).success),
  )
}

function complaint(path: readonly string[], key: string, known: readonly string[]): string {
  const start = `${[...path, key].join('.')}: a summary never has this key.`
  if (known.length === 0) return `${start} There are no keys under ${path.join('.')}.`
  const isAlike = (other: string): number => Number(other[0]?.toLowerCase() === key[0]?.toLowerCase())
  const keys = [...new Set(known)].sort((a, b) => isAlike(b) - isAlike(a))
  const more = keys.length > MOST_KEYS_NAMED ? [`one of ${keys.length - MOST_KEYS_NAMED} more`] : []
  return `${start} It could be ${either([...keys.slice(0, MOST_KEYS_NAMED), ...more])}.`
}

function walk(expected: unknown, forms: Schema[], path: readonly string[], state: Known): string[] {
  if (Array.isArray(expected)) {
    const items = forms.flatMap((form) => {
      if (form instanceof z.ZodArray) return formsOf(form.element)
      return form instanceof z.ZodUnknown ? [form] : []
    })
    return expected.flatMap((item, at) => walk(item, items, [...path, String(at)], state))
  }
  if (!isMapping(expected)) return []
  return Object.entries(expected).flatMap(([key, part]) => {
    const answers = forms.map((form) => lookUp(form, key, state))
    const inner = answers.flatMap((answer) => (Array.isArray(answer) ? [] : formsOf(answer)))
    const known = answers.flatMap((answer) => (Array.isArray(answer) ? answer : []))
    if (inner.length === 0) return [complaint(path, key, known)]
    const isCharacter = path.length === 1 && path[0] === 'characters'
    return walk(part, isCharacter ? sheetsFor(key, inner, state) : inner, [...path, key], state)
  })
}

/**
 * The keys of an expectation that no viewer's summary of this campaign could have, in sentences. Such a key is always
 * absent, so expecting nothing of it would prove nothing.
 */
export function unknownKeys(expected: unknown, state: State, ids: ScriptIds = {}): string[] {
  return walk(expected, [shownSchema], [], { ...state, ids })
}
