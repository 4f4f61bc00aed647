/** Fields whose values tell one variant from another. */
const TELLING = new Set(['cause', 'do', 'how', 'kind', 'side', 'spell', 'status', 'subject', 'tradition', 'type'])
/** Fields whose keys are names that somebody chose. */
const KEYED = new Set(['hashes', 'incants', 'items', 'materials', 'schools', 'skills', 'spells'])

function* traitsAt(path, key, value) {
  if (Array.isArray(value)) for (const item of value) yield* traitsAt(`${path}[]`, '', item)
  else if (typeof value === 'object' && value !== null)
    for (const [name, inner] of Object.entries(value))
      yield* traitsAt(`${path}.${KEYED.has(key) ? '*' : name}`, name, inner)
  else {
    yield `${path}: ${value === null ? 'null' : typeof value}`
    if (TELLING.has(key)) yield `${path} = ${value}`
  }
}

/** What these events show of the format: their types, their fields and their variants. */
export function traitsOf(events) {
  return new Set(events.flatMap(({ n: _, type, ...fields }) => [type, ...traitsAt(type, '', fields)]))
}

/** A type counts for more than a field, and a field for more than a variant. */
export function worthOf(traits) {
  return traits.reduce((sum, trait) => sum + (trait.includes(' = ') ? 1 : trait.includes(': ') ? 3 : 100), 0)
}
