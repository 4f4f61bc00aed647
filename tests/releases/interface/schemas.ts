/** Reads JSON Schemas far enough to compare them. */

/** Replaces each `$ref` with the schema that it names, in the nearest document around it that has one. Circles stay circles. */
export function dereferenced(document) {
  const link = (node, outer) => {
    if (typeof node !== 'object' || node === null) return
    const roots = node.$schema || node.$defs ? [node, ...outer] : outer
    for (const inner of Object.values(node)) link(inner, roots)
    if (typeof node.$ref !== 'string') return
    const keys = node.$ref
      .split('/')
      .slice(1)
      .map((key) => decodeURIComponent(key).replaceAll('~1', '/').replaceAll('~0', '~'))
    const target = roots.map((root) => keys.reduce((at, key) => at?.[key], root)).find(Boolean)
    if (!target) throw new Error(`${node.$ref} names nothing`)
    node.$ref = target
  }
  const copy = structuredClone(document)
  link(copy, [copy])
  return copy
}

function both(a, b) {
  return {
    ...a,
    ...b,
    properties: { ...a.properties, ...b.properties },
    required: [...(a.required ?? []), ...(b.required ?? [])],
  }
}

/** The plain forms that a value may take: each of one type or one constant at most, with no union or reference. */
export function formsOf(schema = true) {
  if (typeof schema === 'boolean') return schema ? [{}] : []
  const { $ref, allOf = [], anyOf, oneOf, type, enum: values, ...plain } = schema
  const choices = [
    type && [type].flat().map((one) => ({ type: one })),
    values?.map((value) => ({ const: value })),
    ...[$ref, ...allOf].map((part) => part && formsOf(part)),
    ...[anyOf, oneOf].map((union) => union?.flatMap((part) => formsOf(part))),
  ].filter(Boolean)
  return choices.reduce((forms, choice) => forms.flatMap((form) => choice.map((other) => both(form, other))), [plain])
}

/** The fields that tell a form from others in its union, such as `[['do', 'cast'], ['spell', 'scry']]`. */
export function tagsOf({ properties = {}, required = [] }) {
  return Object.entries(properties).flatMap(([key, field]) =>
    required.includes(key) && field.const !== undefined ? [[key, field.const]] : [],
  )
}
