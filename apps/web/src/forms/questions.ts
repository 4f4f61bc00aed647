import type { ProvinceId } from '@leyline/rules/kernel'
import { goldIn, isMapping } from '@leyline/rules/kernel'
import type { Choice, Draft, Field, Fields } from '@leyline/rules/orders'
import { faultOf } from '@leyline/rules/words'
import { waypointsOf, withClick, type Router } from './route.ts'

/** What a field may be given. The `doubtful` would be refused as things stand. */
export interface FieldChoices {
  readonly legal: readonly Choice[]
  readonly doubtful: readonly Choice[]
}

/** One field of a form, as far as it has been answered. */
export interface Question extends FieldChoices {
  readonly key: string
  readonly field: Field
  /** What the player entered. For a path that is its waypoints. */
  readonly answer: unknown
  /** What goes into the order. */
  readonly value: unknown
}

export type Offerer = (key: string, field: Field, earlier: Draft) => FieldChoices

/** Choices may be lists, such as a border's two provinces, so they are told apart by their JSON. */
export function tokenOf(value: unknown): string {
  return JSON.stringify(value ?? null)
}

export function listOf<T = ProvinceId>(answer: unknown): readonly T[] {
  return answer === undefined ? [] : ([answer].flat() as T[])
}

/** A further target of a realm action is a province, or the fields in which it differs from the first. */
export function provinceOfTarget({ sitedBy = 'in' }: Field, target: unknown): ProvinceId {
  return String(isMapping(target) ? target[sitedBy] : target)
}

export function provincesIn({ field, answer }: Question): ProvinceId[] {
  return listOf<unknown>(answer).map((target) => provinceOfTarget(field, target))
}

export function isOnMap(question: Question): boolean {
  return ['province', 'provinces', 'path', 'targets'].includes(question.field.input) && isWorthAsking(question)
}

/** An optional field with nothing to choose from is left out of its form. */
export function isWorthAsking({ field, legal, doubtful, answer }: Question): boolean {
  if (field.input === 'targets') return legal.length + listOf(answer).length > 0
  const isChosen = field.input.startsWith('choice') || field.input === 'provinces'
  return !field.optional || !isChosen || legal.length + doubtful.length + listOf(answer).length > 0
}

/** Whether a list of nothing is an answer in its own right. */
export function mayBeEmpty({ schema }: Field): boolean {
  return schema.safeParse([]).success
}

/** Drops what an earlier answer has made meaningless, and answers a question that has only one good answer. */
function standing(field: Field, typed: unknown, { legal, doubtful }: FieldChoices): unknown {
  const offered = new Set([...legal, ...doubtful].map(({ value }) => tokenOf(value)))
  const best = legal.length > 0 ? legal : doubtful
  const only = !field.optional && best.length === 1 ? best[0]?.value : undefined
  if (field.input === 'choice') return offered.has(tokenOf(typed)) ? typed : only
  if (field.input === 'choices' && typed !== undefined)
    return listOf(typed).filter((value) => offered.has(tokenOf(value)))
  return field.input === 'province' ? (typed ?? only) : typed
}

function valueOf(field: Field, answer: unknown, route: Router): unknown {
  if (field.input === 'path') return listOf(answer).length < 2 ? undefined : route(listOf(answer))
  if (field.input === 'gold' && typeof answer === 'string') return goldIn(answer) ?? (answer.trim() || undefined)
  if (field.input === 'targets') return listOf(answer).length > 0 ? answer : undefined
  const isList = field.input === 'choices' || field.input === 'provinces'
  if (isList && listOf(answer).length === 0) return mayBeEmpty(field) && (answer || !field.optional) ? [] : undefined
  return answer === '' ? undefined : answer
}

/** Puts a form's questions in turn, since each one's choices follow from the answers before it. */
export function ask(fields: Fields, typed: Draft, offer: Offerer, route: Router): Question[] {
  const questions: Question[] = []
  for (const [key, field] of Object.entries(fields)) {
    const offered = offer(key, field, valuesOf(questions))
    const answer = standing(field, typed[key], offered)
    questions.push({ key, field, ...offered, answer, value: valueOf(field, answer, route) })
  }
  return questions
}

export function valuesOf(questions: readonly Question[]): Draft {
  return Object.fromEntries(questions.filter(({ value }) => value !== undefined).map(({ key, value }) => [key, value]))
}

/** What a player would have entered to write these values. */
export function answersFor(fields: Fields, values: Draft, route: Router): Draft {
  return Object.fromEntries(
    Object.entries(fields).map(([key, { input }]) => [
      key,
      input === 'path' ? waypointsOf(listOf(values[key]), route) : values[key],
    ]),
  )
}

/** The answer to a question after a click on the map. */
export function answerByClick({ field, answer }: Question, province: ProvinceId, route: Router): unknown {
  if (field.input === 'path') return withClick(listOf(answer), province, route)
  if (field.input === 'province') return province
  const picked = listOf<unknown>(answer)
  const others = picked.filter((target) => provinceOfTarget(field, target) !== province)
  return others.length < picked.length ? others : [...picked, province]
}

/** What is wrong with an answer that has been given. */
export function faultOfAnswer({ field, value }: Question): string | undefined {
  // Each effect shows its own fault.
  return value === undefined || field.input === 'effects' ? undefined : faultOf(field.schema, value)
}

/** What keeps a form from being complete, in words. */
export function gapIn(questions: readonly Question[]): string | undefined {
  for (const { field, answer, value } of questions) {
    if (field.input === 'path' && value === undefined && listOf(answer).length > 1)
      return 'No path joins those provinces.'
    if (faultOf(field.schema, value)) return `Still to ${value === undefined ? 'fill in' : 'correct'}: ${field.label}.`
  }
  return undefined
}
