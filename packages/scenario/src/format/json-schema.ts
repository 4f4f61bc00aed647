import { PLAIN_FORMS, scenarioSchema } from '@leyline/campaign/scenario'
import { z } from 'zod'

function describe(schema: z.ZodType): Record<string, unknown> {
  const { $schema, ...described } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => {
      const plain = PLAIN_FORMS.get(zodSchema)
      if (plain) Object.assign(jsonSchema, describe(plain))
    },
  })
  return described
}

export function scenarioJsonSchema(): Record<string, unknown> {
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'Leyline scenario',
    ...describe(scenarioSchema),
  }
}
