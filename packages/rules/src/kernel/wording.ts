import { z } from 'zod'
import { counted, either, listed } from './words.ts'

// What a person is told of a value that a schema turns down. A schema's own message outranks these, and is written like
// them: to stand beside the field or after its name, with no full stop.

type Raised = Parameters<z.core.$ZodErrorMap>[0]
type Issue = z.core.$ZodIssue

const MOST_NAMED = 20
const LONGEST_NAME = 60
const UNFIT = 'This is not in a form that can be used'

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of named fields',
  record: 'a set of named fields',
  null: 'empty',
}

const FORMATS: Readonly<Record<string, string>> = {
  email: 'an e-mail address',
  url: 'a web address',
  datetime: 'a date and time, such as 2030-01-31T20:00:00Z',
}

const UNITS: Readonly<Record<string, string>> = { string: 'character', array: 'item', set: 'item' }

function quoted(values: readonly unknown[]): string[] {
  const shown = values.slice(0, MOST_NAMED).map((value) => `"${String(value).slice(0, LONGEST_NAME)}"`)
  return values.length > MOST_NAMED ? [...shown, counted(values.length - MOST_NAMED, 'other')] : shown
}

function mustBe(wanted: readonly (string | undefined)[]): string {
  const known = new Set(wanted.filter((kind) => kind !== undefined))
  return known.size > 0 ? `This must be ${either(known)}` : UNFIT
}

function beyondBound(issue: Extract<Raised, { code: 'too_small' | 'too_big' }>): string {
  const isLow = issue.code === 'too_small'
  const bound = Number(isLow ? issue.minimum : issue.maximum)
  const unit = UNITS[issue.origin]
  if (unit && isLow && bound === 1) return 'This cannot be empty'
  if (unit) return `This must have ${issue.exact ? 'exactly' : isLow ? 'at least' : 'at most'} ${counted(bound, unit)}`
  if (Math.abs(bound) >= Number.MAX_SAFE_INTEGER) return 'This number has too many digits'
  const [figure, side] = [bound.toLocaleString('en').replace('-', '−'), isLow ? 'more' : 'less']
  return issue.inclusive ? `This must be ${figure} or ${side}` : `This must be ${side} than ${figure}`
}

/** What one alternative of a union wanted, if the value was not even of its kind. */
function wantedBy([issue]: readonly Issue[]): (string | undefined)[] {
  if (issue?.path.length !== 0) return []
  if (issue.code === 'invalid_value') return quoted(issue.values)
  return issue.code === 'invalid_type' ? [KINDS[issue.expected]] : []
}

function unmatched(alternatives: readonly (readonly Issue[])[]): string {
  const [nearest] = alternatives.find((issues) => wantedBy(issues).length === 0) ?? []
  if (!nearest) return mustBe(alternatives.flatMap(wantedBy))
  return nearest.path.length > 0 ? describeFault(nearest) : nearest.message
}

function wordingOf(issue: Raised): string {
  if (issue.input === undefined && issue.code.startsWith('invalid_')) return 'This is missing'
  switch (issue.code) {
    case 'invalid_type':
      return mustBe([KINDS[issue.expected]])
    case 'invalid_value':
      return mustBe(quoted(issue.values))
    case 'invalid_format':
      return mustBe([FORMATS[issue.format]])
    case 'too_small':
    case 'too_big':
      return beyondBound(issue)
    case 'not_multiple_of':
      return `This must be a multiple of ${issue.divisor}`
    case 'unrecognized_keys':
      return `There is no place here for ${listed(quoted(issue.keys))}`
    case 'invalid_union':
      return Array.isArray(issue.options) ? mustBe(quoted(issue.options)) : unmatched(issue.errors)
    case 'invalid_key':
    case 'invalid_element':
      return issue.issues[0]?.message ?? UNFIT
    case 'custom':
      return UNFIT
  }
}

/** For a program's entry point. It changes zod for the whole process, so no library may call it. */
export function wordFaultsPlainly(): void {
  z.config({ customError: wordingOf })
}

/** "orders.0.do: This is missing". */
export function describeFault({ path, message }: Pick<Issue, 'path' | 'message'>): string {
  return path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message
}

/** The sentence to show beside a field, if its value will not do. */
export function faultOf(schema: z.ZodType, value: unknown): string | undefined {
  const issue = schema.safeParse(value).error?.issues[0]
  return issue && `${issue.message}.`
}
