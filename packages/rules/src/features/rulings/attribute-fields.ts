import type { Attribute } from '../../world/attributes/kinds.ts'
import { typedSchema } from '../../world/attributes/typed.ts'
import type { Attributes } from '../../world/attributes/values.ts'
import { type Field, field, gold, inPlay, name, number, oneOf, optional, yesOrNo } from '../orders/fields.ts'
import { anyRegent } from './kind.ts'

/** A field for each attribute that a ruling may change. The others have none, and so never a value. */
type AttributeFields<A extends Attributes> = { readonly [K in keyof A]: Field<A[K]['default'] | undefined> }

function fieldFor(attribute: Attribute): Field {
  const { label } = attribute
  switch (attribute.kind) {
    case 'number':
      return number(label, attribute.least, attribute.mostByRuling ?? attribute.most)
    case 'gold':
      return gold(label, 0, attribute.most)
    case 'flag':
      return yesOrNo(label)
    case 'choice':
      return attribute.section ? inPlay(label, attribute.section, attribute.choices) : oneOf(label, attribute.choices)
    case 'grade':
    case 'list':
    case 'ranks':
    case 'attitudes':
      return field('name', label, typedSchema(attribute))
    case 'text':
      return name(label)
    case 'colour':
      return name(label, attribute.schema)
    case 'regent':
      return anyRegent(label)
  }
}

/** Null takes the value away. */
function clearable(base: Field): Field {
  return {
    ...base,
    schema: base.schema.nullable(),
    flaw: (sight, value) => (value === null ? undefined : base.flaw(sight, value)),
  }
}

export function attributeFields<A extends Attributes>(attributes: A): AttributeFields<A> {
  const fields = Object.entries(attributes)
    .filter(([, { byRuling = true }]) => byRuling)
    .map(([key, attribute]) => {
      const field = fieldFor(attribute)
      return [key, optional(attribute.default === null ? clearable(field) : field, 'as it is')]
    })
  return Object.fromEntries(fields) as AttributeFields<A>
}
