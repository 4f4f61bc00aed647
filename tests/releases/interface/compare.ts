import { isDeepStrictEqual } from 'node:util'
import { dereferenced, formsOf, tagsOf } from './schemas.ts'

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties']
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties']
const DEMANDS = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'not']

function typeOf(form) {
  if (!('const' in form)) return form.type
  return form.const === null ? 'null' : Number.isInteger(form.const) ? 'integer' : typeof form.const
}

/** Whether a form's type, and any constant, leave room for all that another's do. */
function covers(wide, narrow) {
  if ('const' in wide) return isDeepStrictEqual(wide.const, narrow.const)
  return [undefined, typeOf(narrow), typeOf(narrow) === 'integer' && 'number'].includes(wide.type)
}

function nameOf(form) {
  const tags = tagsOf(form).map(([key, value]) => `${key}: ${value}`)
  return tags.length > 0 ? `{${tags.join(', ')}}` : (JSON.stringify(form.const) ?? form.type ?? 'anything')
}

function isSameKind(old, today, role) {
  const hasTag = ([key, value]) =>
    key in (today.properties ?? {}) && formsOf(today.properties[key]).some((form) => covers(form, { const: value }))
  return (role === 'input' || 'const' in old ? covers(today, old) : covers(old, today)) && tagsOf(old).every(hasTag)
}

function* narrowings(old, today, place) {
  const limits = [
    ...FLOORS.filter((key) => today[key] > (old[key] ?? -Infinity)),
    ...CEILINGS.filter((key) => today[key] < (old[key] ?? Infinity)),
    ...DEMANDS.filter((key) => key in today && !isDeepStrictEqual(old[key], today[key])),
  ]
  if (!('const' in old))
    for (const key of limits) yield `${place} is narrowed: its ${key} is ${JSON.stringify(today[key])}`
  if ('default' in old && !isDeepStrictEqual(old.default, today.default)) yield `${place} has another default`
  for (const key of new Set(today.required)) if (!old.required?.includes(key)) yield `${place}.${key} is newly required`
}

/** A fixed set of fields that has become a map is held as the same fields, each of the map's kind. */
function asFieldsOf(old, today) {
  if (
    old.additionalProperties !== false ||
    !today.additionalProperties ||
    Object.keys(today.properties ?? {}).length > 0
  )
    return today
  const { propertyNames, maxProperties = Infinity, additionalProperties, ...rest } = today
  const takes = (key) => breaches({ const: key }, propertyNames, '', 'input').length === 0
  const keys = Object.keys(old.properties ?? {}).filter(takes)
  const properties = Object.fromEntries(keys.slice(0, maxProperties).map((key) => [key, additionalProperties]))
  return { ...rest, properties }
}

function* formBreaches(old, form, place, role, above) {
  const today = role === 'input' ? asFieldsOf(old, form) : form
  const within = (step, was, is) => breaches(was, is, place + step, role, above)
  if (role === 'input') yield* narrowings(old, today, place)
  for (const [key, field] of Object.entries(old.properties ?? {})) {
    if (!Object.hasOwn(today.properties ?? {}, key)) yield `${place}.${key} is gone`
    else if (role === 'output' && old.required?.includes(key) && !today.required?.includes(key))
      yield `${place}.${key} may be left out`
    else yield* within(`.${key}`, field, today.properties[key])
  }
  for (const [at, item] of (old.prefixItems ?? []).entries())
    yield* within(`[${at}]`, item, today.prefixItems?.[at] ?? today.items)
  if (old.items ?? today.items) yield* within('[]', old.items, today.items)
  if (role === 'input' && today.propertyNames)
    yield* within(' (its keys)', old.propertyNames ?? { type: 'string' }, today.propertyNames)
  if (role === 'input' || old.additionalProperties)
    yield* within('.*', old.additionalProperties, today.additionalProperties)
}

/**
 * How today's schema fails a program written for the old one. An `input` must take all that it took. An `output` must
 * give all that it gave, and may be more exact about it. `above` has the pairs on the way here, which ends a circle.
 */
function breaches(old, today, place, role, above = []) {
  const pair = [old?.$ref ?? old, today?.$ref ?? today]
  if (above.some(([was, is]) => was === pair[0] && is === pair[1])) return []
  const [oldForms, forms] = [formsOf(old), formsOf(today)]
  const strangers =
    role === 'output' ? forms.filter((form) => !oldForms.some((was) => covers({ type: was.type }, form))) : []
  const changed = oldForms.flatMap((was) => {
    const here = tagsOf(was).length > 0 && oldForms.length > 1 ? `${place} ${nameOf(was)}` : place
    const findings = forms
      .filter((form) => isSameKind(was, form, role))
      .map((form) => [...formBreaches(was, form, here, role, [...above, pair])])
    if (findings.length === 0) return `${place} no longer ${role === 'input' ? 'takes' : 'gives'} ${nameOf(was)}`
    // One form that has become many must keep its promises in each.
    return role === 'output' && oldForms.length === 1
      ? findings.flat()
      : findings.toSorted((a, b) => a.length - b.length)[0]
  })
  return [...new Set([...changed, ...strangers.map((form) => `${place} may be ${nameOf(form)}`)])]
}

/** Compares two tables by their keys. An entry that is new is no breach. */
function eachOf(old = {}, today = {}, nameOf, compare) {
  return Object.entries(old).flatMap(([key, was]) =>
    Object.hasOwn(today, key) ? compare(was, today[key], nameOf(key)) : `${nameOf(key)} is gone`,
  )
}

function contentBreaches(old, today, place, role) {
  const [was, is] = [old, today].map((message) => (message?.$ref ?? message)?.content)
  return eachOf(
    was,
    is,
    (type) => `${place} (${type})`,
    (a, b, name) => breaches(a.schema, b.schema, name, role),
  )
}

function parametersOf({ parameters = [] }) {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  }
}

function operationBreaches(old, today, route) {
  return [
    ...breaches(parametersOf(old), parametersOf(today), `${route} parameters`, 'input'),
    ...(today.requestBody?.required && !old.requestBody?.required ? [`${route} request is newly required`] : []),
    ...(old.security?.length === 0 && today.security?.length !== 0 ? [`${route} newly requires a token`] : []),
    ...contentBreaches(old.requestBody, today.requestBody, `${route} request`, 'input'),
    ...eachOf(
      old.responses,
      today.responses,
      (status) => `${route} response ${status}`,
      (was, is, name) => contentBreaches(was, is, name, 'output'),
    ),
  ]
}

function operationsOf(openApi) {
  return Object.fromEntries(
    Object.entries(dereferenced(openApi).paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    ),
  )
}

export function routeBreaches(old, today) {
  return eachOf(operationsOf(old), operationsOf(today), (route) => route, operationBreaches)
}

/** For two tables of schemas that programs write to, such as the kinds of ruling. */
export function inputBreaches(old, today) {
  return eachOf(
    old,
    today,
    (name) => name,
    (was, is, name) => breaches(dereferenced(was), dereferenced(is), name, 'input'),
  )
}

/** What `today` has lost or changed of a plain value. An object may gain keys, but a list keeps its length. */
export function losses(old, today, place) {
  if (today === undefined) return [`${place} is gone`]
  const isSameShape =
    [old, today].every((value) => typeof value === 'object' && value !== null) &&
    Array.isArray(old) === Array.isArray(today)
  if (!isSameShape) return old === today ? [] : [`${place} was ${JSON.stringify(old)}, and is ${JSON.stringify(today)}`]
  if (Array.isArray(old) && old.length !== today.length)
    return [`${place} had ${old.length} entries, and has ${today.length}`]
  return Object.entries(old).flatMap(([key, value]) => losses(value, today[key], `${place}.${key}`))
}
