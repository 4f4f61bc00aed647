import { z } from 'zod'
import type { AttitudesAttribute, GradeAttribute, ListAttribute, RanksAttribute } from './kinds.ts'
import { rankedIn } from './ranks.ts'

type Typed = ListAttribute | RanksAttribute | GradeAttribute | AttitudesAttribute

function valueIn(attribute: Typed, text: string): unknown {
  const isNone = /^(none)?$/i.test(text)
  switch (attribute.kind) {
    case 'list':
      return isNone ? [] : text.split(text.includes(';') ? ';' : ',').flatMap((name) => name.trim() || [])
    case 'ranks': {
      const ranks = isNone ? [] : rankedIn(text).map(([name, rank]) => [attribute.nameFor(name) ?? name, rank])
      return isNone || ranks.some(([, rank]) => rank !== undefined) ? Object.fromEntries(ranks) : text
    }
    case 'attitudes': {
      const pairs = isNone ? [] : text.split(text.includes(';') ? ';' : ',').map((pair) => /^(.+):([^:]+)$/.exec(pair))
      if (pairs.includes(null)) return text
      return Object.fromEntries(pairs.map((pair) => [pair?.[1]?.trim(), pair?.[2]?.trim().toLowerCase()]))
    }
    case 'grade':
      return /^\d+$/.test(text) ? Number(text) : text.toLowerCase()
  }
}

/** Takes the attribute's value, or a line that says it as screens do: "Fighter 7, Wizard 3", or "none". */
export function typedSchema<A extends Typed>(attribute: A): z.ZodType<A['default']> {
  const read = (value: unknown): unknown => (typeof value === 'string' ? valueIn(attribute, value.trim()) : value)
  return z.preprocess(read, attribute.schema as z.ZodType<A['default']>)
}
