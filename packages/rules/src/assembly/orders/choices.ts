import { isOffered, type Choice } from '../../features/orders/fields.ts'
import { readFields } from '../../features/orders/form.ts'
import { figuresOf, type OrderKind } from '../../features/orders/kind.ts'
import type { Phase } from '../../kernel/calendar.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { isRefusal, type Refusal } from '../../kernel/refusal.ts'
import type { Draft } from '../../world/order.ts'
import type { Sight } from '../../world/sight.ts'
import { barOf } from './appraise.ts'
import { isGivenIn } from './parse.ts'
import { rulebookOf } from './rulebook.ts'

/** The kinds of order that belong to a phase, each with the reason, if any, why this regent cannot give it. */
export function kindsOpenTo(sight: Sight, phase: Phase): { kind: OrderKind; barred: Refusal | undefined }[] {
  return rulebookOf(sight.ruleset)
    .kinds.filter((kind) => isGivenIn(kind, phase) && isOffered(kind, sight.options))
    .map((kind) => ({ kind, barred: barOf(sight, kind) }))
}

/** How many ways of filling in the rest of an order are tried before a choice is given the benefit of the doubt. */
const PATIENCE = 40

/** Whether the fields that are still empty can be filled in so that the order is allowed, price apart. */
function canComplete(sight: Sight, kind: OrderKind, start: Draft): boolean {
  const drafts = [start]
  for (let tries = 0, draft = drafts.pop(); draft; tries++, draft = drafts.pop()) {
    if (tries > PATIENCE) return true
    const filled = draft
    const empty = Object.entries(kind.fields).filter(([key]) => filled[key] === undefined)
    const required = empty.find(([, field]) => !field.optional)
    if (!required) {
      const read = readFields(sight, kind, draft)
      const plan = isRefusal(read) ? read : kind.plan(read.values, sight, figuresOf(kind, sight.ruleset))
      if (!isRefusal(plan) && !plan.lack) return true
    }
    for (const [key, field] of required
      ? [required]
      : empty.filter(([, { input, refines }]) => input !== 'targets' && !refines)) {
      if (field.input === 'path' || field.input === 'name' || field.input === 'text') return true
      const values = field.range ? [field.range[0]] : field.choices(sight, draft).map(({ value }) => value)
      for (const value of values.slice(0, PATIENCE + 1))
        drafts.push({ ...draft, [key]: isList(field.input) ? [value] : value })
    }
  }
  return false
}

function isList(input: string): boolean {
  return input === 'choices' || input === 'provinces' || input === 'targets'
}

/** The values of one field that can lead to a legal order, given the fields before it. */
export function legalChoices(sight: Sight, kind: OrderKind, key: string, draft: Draft): Choice[] {
  const keys = Object.keys(kind.fields)
  const before = Object.fromEntries(keys.slice(0, keys.indexOf(key)).map((earlier) => [earlier, draft[earlier]]))
  const field = kind.fields[key]
  const choices = [...(field?.choices(sight, before) ?? [])]
  if (!field || field.input === 'path' || field.refines) return choices
  return choices.filter(({ value }) =>
    canComplete(sight, kind, { ...before, [key]: isList(field.input) ? [value] : value }),
  )
}

/** The first answers of an order of this kind that is aimed at a province, if one can be. */
export function aimedAt(sight: Sight, kind: OrderKind, province: ProvinceId): Draft | undefined {
  const fields = Object.entries(kind.fields)
  const place = fields.findIndex(([, { input }]) => ['province', 'provinces', 'path'].includes(input))
  const [key, field] = fields[place] ?? []
  if (!key || !field) return undefined
  const aim = { [key]: field.input === 'province' ? province : [province] }
  const allows = (earlier: Draft): boolean =>
    field.choices(sight, earlier).some(({ value }) => value === province) &&
    (field.input === 'path' || canComplete(sight, kind, { ...earlier, ...aim }))
  // The provinces on offer may follow from an earlier answer, as a hook-up's do from its line.
  const answers = fields
    .slice(0, place)
    .flatMap(([other, each]) =>
      (each.input === 'choice' ? each.choices(sight, {}) : []).map(({ value }) => ({ [other]: value })),
    )
  const earlier = [{}, ...answers].find(allows)
  return earlier && { ...earlier, ...aim }
}
