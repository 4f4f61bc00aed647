import { z } from 'zod'
import { writtenGoldSchema } from '../../kernel/gold.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { keyed } from '../../kernel/keyed.ts'
import { isStorable, keySchema, UNSTORABLE } from '../../kernel/text.ts'
import type { HomebrewSection } from '../homebrew/homebrew.ts'
import { ATTITUDES, type Attitudes } from './attitudes.ts'
import type { Ranks } from './ranks.ts'

/** Gives a regent's name. */
export type NameOfRegent = (id: RegentId) => string

/** What a declaration of any kind may say. */
interface Options<T> {
  /** What forms and screens call it. */
  readonly label: string
  /** For the scenario's JSON Schema. */
  readonly description?: string
  /** What tables call it: its label, unless this is given. Exports use the first, and with none it has no column. */
  readonly headings?: readonly string[]
  /** False keeps it out of the rulings `set-province` and `set-regent`. */
  readonly byRuling?: false
  /** Tells a change in the chronicle, as a phrase that follows the owner's name. Each kind has a plain one. */
  tell?(is: T, was: T, who: NameOfRegent): string
}

interface Declared<Kind extends string, T> extends Options<T> {
  readonly kind: Kind
  /** Where this is null, the attribute may have no value. */
  readonly default: T
  readonly schema: z.ZodType<NonNullable<T>>
}

interface Range {
  readonly least: number
  readonly most: number
  /** Where a ruling may not go as high as a scenario. */
  readonly mostByRuling?: number
}

interface Naming<T extends string> {
  /** The names that a form offers. */
  readonly choices: readonly T[]
  /** Whether there can be no others. */
  readonly closed?: true
  /** The name that is meant by one that a person wrote, given in lower case with hyphens. */
  nameFor(written: string): T | undefined
}

export type NumberAttribute = Declared<'number', number> & Range
export type GoldAttribute = Declared<'gold', number> & Pick<Range, 'most'>
export type FlagAttribute = Declared<'flag', boolean>
export type ChoiceAttribute<T extends string | null = string | null> = Declared<'choice', T> & {
  readonly choices: readonly NonNullable<T>[]
  /** The section of a campaign's homebrew that adds to the choices. */
  readonly section?: HomebrewSection
}
export type GradeAttribute<T extends string = string> = Declared<'grade', T | number> &
  Range & { readonly choices: readonly T[] }
export type ListAttribute = Declared<'list', readonly string[]>
export type RanksAttribute<T extends string = string> = Declared<'ranks', Ranks<T>> & Range & Naming<T>
export type AttitudesAttribute = Declared<'attitudes', Attitudes>
export type TextAttribute = Declared<'text', string | null>
export type ColourAttribute = Declared<'colour', string | null>
export type RegentAttribute = Declared<'regent', RegentId | null>

/** One plain fact about a province or a regent. Add a kind, and the type checker finds each place that must learn it. */
export type Attribute =
  | NumberAttribute
  | GoldAttribute
  | FlagAttribute
  | ChoiceAttribute
  | GradeAttribute
  | ListAttribute
  | RanksAttribute
  | AttitudesAttribute
  | TextAttribute
  | ColourAttribute
  | RegentAttribute

const MOST_ENTRIES = 100

const line = z.string().min(1).max(200).refine(isStorable, UNSTORABLE)

/** From 0 to 1,000 and at first 0, unless the options say otherwise. */
function number(options: Options<number> & Partial<Range> & { readonly default?: number }): NumberAttribute {
  const { least = 0, most = 1000 } = options
  return { kind: 'number', least, most, default: Math.max(least, 0), schema: z.int().min(least).max(most), ...options }
}

/** A sum in GB, which may have a fraction. */
function gold(options: Options<number> & Pick<Range, 'most'> & { readonly default: number }): GoldAttribute {
  return { kind: 'gold', schema: writtenGoldSchema(0, options.most), ...options }
}

/** Yes or no, and at first no. */
function flag(options: Options<boolean> & { readonly default?: boolean }): FlagAttribute {
  return { kind: 'flag', default: false, schema: z.boolean(), ...options }
}

/** One of a list, or none if the default is null. */
function choice<const T extends string, const D extends NoInfer<T> | null>(
  options: Options<NoInfer<T | D>> & { readonly choices: readonly T[]; readonly default: D },
): ChoiceAttribute<T | D> {
  return { kind: 'choice', schema: z.enum(options.choices), ...options }
}

/** One of a list, or a whole number in its place. */
function grade<const T extends string>(
  options: Options<NoInfer<T> | number> & Range & { readonly choices: readonly T[]; readonly default: NoInfer<T> },
): GradeAttribute<T> {
  const schema = z.union([z.enum(options.choices), z.int().min(options.least).max(options.most)])
  return { kind: 'grade', schema, ...options }
}

/** Names, and at first none. */
function list(options: Options<readonly string[]>): ListAttribute {
  return { kind: 'list', default: [], schema: z.array(line).max(MOST_ENTRIES), ...options }
}

/** A whole number for each of some names, and at first for none. */
function ranks<T extends string>(options: Options<Ranks<NoInfer<T>>> & Range & Naming<T>): RanksAttribute<T> {
  const { choices, closed, least, most } = options
  const name = z
    .string()
    .max(60)
    .regex(/^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}\p{N}-]*$/u, 'Write it in lower case with hyphens, such as sense-motive')
  const error = `Give a figure for each, such as ${choices[0]}: 5`
  const schema = z
    .partialRecord(closed ? z.enum(choices) : name, z.int().min(least).max(most), {
      error: ({ code }) => (code === 'invalid_type' ? error : undefined),
    })
    .refine((all) => Object.keys(all).length <= MOST_ENTRIES, `This must have at most ${MOST_ENTRIES} entries`)
  return { kind: 'ranks', default: {} as Ranks<T>, schema: schema as z.ZodType<Ranks<T>>, ...options }
}

/** One of a list that homebrew can add to, and take from. */
function openChoice(
  options: Options<string> &
    Pick<ChoiceAttribute<string>, 'choices' | 'default'> & { readonly section: HomebrewSection },
): ChoiceAttribute<string> {
  return { kind: 'choice', schema: keySchema.meta({ examples: options.choices }), ...options }
}

/** An attitude toward each of some regents, and at first toward none. */
function attitudes(options: Options<Attitudes>): AttitudesAttribute {
  return { kind: 'attitudes', default: {}, schema: keyed(line, z.enum(ATTITUDES), 1000), ...options }
}

/** One short line, or none. */
function text(options: Options<string | null>): TextAttribute {
  return { kind: 'text', default: null, schema: line, ...options }
}

/** As `#rrggbb`, or none. */
function colour(options: Options<string | null>): ColourAttribute {
  const schema = z
    .string()
    .regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour as #rrggbb')
    .toLowerCase()
  return { kind: 'colour', default: null, schema, ...options }
}

/** A regent of the campaign, or nobody. */
function regent(options: Options<RegentId | null>): RegentAttribute {
  return { kind: 'regent', default: null, schema: line, ...options }
}

export const attribute = { number, gold, flag, choice, openChoice, grade, list, ranks, attitudes, text, colour, regent }
