import { z } from 'zod'
import { writtenGoldSchema } from '../../kernel/gold.ts'
import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { keySchema, LONGEST_LIST, nameSchema, textSchema } from '../../kernel/text.ts'
import { listed, spaced } from '../../kernel/words.ts'
import { HOMEBREW_NOUNS, keysInPlay, nounOf, type HomebrewSection } from '../../world/homebrew/homebrew.ts'
import type { Draft } from '../../world/order.ts'
import { HOLDING_TYPES, type HoldingType } from '../../world/province.ts'
import { isFullWar, type Options } from '../../world/ruleset/options.ts'
import type { Sight } from '../../world/sight.ts'

export interface Choice {
  readonly value: unknown
  readonly label: string
}

/**
 * How a form asks for a field.
 * - `choice` and `province` take one of the choices; `choices` and `provinces` a list of them.
 * - `path` takes a list of provinces, each next to the last. Its choices are the provinces where it may start.
 * - `targets` takes a realm action's further targets: provinces, each with any fields in which it differs.
 * - `gold` is a sum in GB, which may have a fraction.
 * - `name` is one short line, and `text` is prose.
 * - `effects` is a list of effects, which only rulings ask for.
 */
export type Input =
  'choice' | 'choices' | 'province' | 'provinces' | 'path' | 'targets' | 'number' | 'gold' | 'name' | 'text' | 'effects'

/** One field of an order or a ruling: its schema, and how to ask for it. */
export interface Field<T = unknown> {
  readonly input: Input
  readonly label: string
  readonly schema: z.ZodType<T>
  readonly optional: boolean
  /** What it means to leave an optional field empty. */
  readonly blank?: string
  /** The least and greatest value of a number. */
  readonly range?: readonly [least: number, most: number]
  /** No form asks for it in a campaign that plays simple war. */
  readonly fullWar?: true
  /** Its choices are all worth offering, and none makes an illegal order legal. So no search for legal choices tries it. */
  readonly refines?: true
  /** With `targets`, the field by which each names its province. */
  readonly sitedBy?: string
  /** Values worth offering, given the fields that come before this one. They need not all be legal. */
  choices(sight: Sight, draft: Draft): readonly Choice[]
  /** Says so if the value names something that is not in the campaign at all. */
  flaw(sight: Sight, value: T): string | undefined
}

export type Fields = Readonly<Record<string, Field>>
export type Values<F extends Fields> = { readonly [K in keyof F]: F[K] extends Field<infer T> ? T : never }

type Candidates<T> = (sight: Sight, draft: Draft) => Iterable<T>

export function field<T>(input: Input, label: string, schema: z.ZodType<T>, rest: Partial<Field<T>> = {}): Field<T> {
  return { input, label, schema, optional: false, choices: () => [], flaw: () => undefined, ...rest }
}

export function optional<T>(base: Field<T>, blank?: string): Field<T | undefined> {
  return {
    ...base,
    blank,
    optional: true,
    schema: base.schema.optional(),
    flaw: (sight, value) => (value === undefined ? undefined : base.flaw(sight, value)),
  }
}

export function inFullWar<T>(base: Field<T>): Field<T> {
  return {
    ...base,
    fullWar: true,
    choices: (sight, draft) => (isFullWar(sight.options) ? base.choices(sight, draft) : []),
    flaw: (sight, value) =>
      value === undefined || isFullWar(sight.options)
        ? base.flaw(sight, value)
        : `“${base.label}” belongs to full war, and this campaign plays simple war.`,
  }
}

/** Whether a campaign has a kind of order, or a field of one, at all. */
export function isOffered({ fullWar }: Pick<Field, 'fullWar'>, options: Options): boolean {
  return !fullWar || isFullWar(options)
}

/** A list of what `one` takes, none twice. A single value stands for a list of one. */
export function several<T>(one: Field<T>, least = 1): Field<readonly T[]> {
  const list = z
    .array(one.schema)
    .min(least)
    .max(LONGEST_LIST)
    .refine(
      (values) => new Set(values.map((value) => JSON.stringify(value))).size === values.length,
      'Name each only once',
    )
  const schema = z.preprocess((value) => (typeof value === 'string' ? [value] : value), list)
  return field<readonly T[]>(one.input === 'province' ? 'provinces' : 'choices', one.label, schema, {
    choices: (sight, draft) => one.choices(sight, draft),
    flaw: (sight, values) => values.map((value) => one.flaw(sight, value)).find((flaw) => flaw !== undefined),
  })
}

const everywhere: Candidates<ProvinceId> = (sight) => sight.provinceIds()
const everyoneElse: Candidates<RegentId> = (sight) =>
  sight.regentIds().filter((id) => id !== sight.me.id && !sight.regent(id).dead)

export function province(label: string, candidates = everywhere): Field<ProvinceId> {
  return field<ProvinceId>('province', label, nameSchema, {
    choices: (sight, draft) =>
      [...new Set(candidates(sight, draft))].map((id) => ({ value: id, label: sight.where(id) })),
    flaw: (sight, id) => (sight.hasProvince(id) ? undefined : `There is no province called ${id}.`),
  })
}

export function path(label: string, starts: Candidates<ProvinceId>): Field<readonly ProvinceId[]> {
  return { ...several(province(label, starts)), input: 'path', schema: z.array(nameSchema).min(2).max(LONGEST_LIST) }
}

export function regent(label: string, candidates = everyoneElse): Field<RegentId> {
  return field<RegentId>('choice', label, nameSchema, {
    choices: (sight, draft) =>
      [...new Set(candidates(sight, draft))].map((id) => ({ value: id, label: sight.regent(id).name })),
    flaw: (sight, id) => (sight.hasRegent(id) ? undefined : `There is no regent called ${id}.`),
  })
}

export function oneOf<const T extends string>(label: string, values: readonly T[]): Field<T> {
  return field<T>('choice', label, z.enum(values), {
    choices: () => values.map((value) => ({ value, label: spaced(value) })),
  })
}

/** One of the names that the campaign offers at the moment: a line, a spell, an item. */
export function pick(
  label: string,
  candidates: Candidates<string>,
  show: (name: string, sight: Sight) => string = spaced,
): Field<string> {
  return field('choice', label, nameSchema, {
    choices: (sight, draft) =>
      [...new Set(candidates(sight, draft))].map((value) => ({ value, label: show(value, sight) })),
  })
}

/** Shows a key by the title that homebrew has given it, if any. */
export function titled(section: HomebrewSection): (key: string, sight: Sight) => string {
  return (key, { ruleset }) => nounOf(ruleset, section, key)
}

/** One of the things of a section that are in play: these built-in ones, or the campaign's own. */
export function inPlay(label: string, section: HomebrewSection, builtIn: readonly string[] = []): Field<string> {
  return field('choice', label, keySchema, {
    choices: ({ ruleset }) =>
      keysInPlay(ruleset, section, builtIn).map((value) => ({ value, label: nounOf(ruleset, section, value) })),
    flaw({ ruleset }, key) {
      const keys = keysInPlay(ruleset, section, builtIn)
      if (keys.includes(key)) return undefined
      return `This campaign has no ${HOMEBREW_NOUNS[section]} called ${key}. It has ${listed(keys) || 'none'}.`
    },
  })
}

export function holdingType(label: string): Field<HoldingType> {
  return inPlay(label, 'holdings', HOLDING_TYPES)
}

export function yesOrNo(label: string): Field<boolean> {
  const choices = [
    { value: true, label: 'yes' },
    { value: false, label: 'no' },
  ]
  return field('choice', label, z.boolean(), { choices: () => choices })
}

export function number(label: string, least: number, most = 1_000_000): Field<number> {
  return field('number', label, z.int().min(least).max(most), { range: [least, most] })
}

export function gold(label: string, least: number, most = 1_000_000): Field<number> {
  return field('gold', label, writtenGoldSchema(least, most), { range: [least, most] })
}

export function name(label: string, schema: z.ZodType<string> = nameSchema): Field<string> {
  return field('name', label, schema)
}

/** Prose, kept exactly as it was written. */
export function text(label: string): Field<string> {
  return field('text', label, textSchema)
}

/** The RP that an actor adds to his own roll. */
export const ownBid = optional(number('RP added to the roll', 0), '0')

/** The province that a draft names in a field, once it names a real one. */
export function drafted(sight: Sight, draft: Draft, key: string): ProvinceId[] {
  const value = draft[key]
  return typeof value === 'string' && sight.hasProvince(value) ? [value] : []
}
