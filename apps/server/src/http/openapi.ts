import { summarySchema } from '@leyline/campaign'
import { eventSchema } from '@leyline/events'
import { problemSchema, seenEventSchema } from '@leyline/protocol'
import { builtInKinds, orderSchema, orderSchemaOf } from '@leyline/rules/orders'
import { z } from 'zod'
import { VERSION } from '../version.ts'
import { anyone } from './callers.ts'
import { HOST_COOKIE } from './cookies.ts'
import { JSON_TYPE, type Route } from './route.ts'

export function inputSchemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  return z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === orderSchema) jsonSchema.$ref = '#/components/schemas/Order'
      if (zodSchema === seenEventSchema) jsonSchema.$ref = '#/components/schemas/Event'
    },
  })
}

/** Each type of event, the summary, and each record that they hold. None is closed, since a later release may add fields. */
function namedSchemas(): object {
  const { $defs } = z.toJSONSchema(z.union([eventSchema, summarySchema]), {
    override({ jsonSchema }) {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties
    },
  })
  return JSON.parse(JSON.stringify($defs).replaceAll('#/$defs/', '#/components/schemas/')) as object
}

function answerSchemaOf(schema: z.ZodType): object {
  return schema === summarySchema ? { $ref: '#/components/schemas/Summary' } : inputSchemaOf(schema)
}

function contentOf(types: readonly string[], schema: object = {}): object {
  return Object.fromEntries(types.map((type) => [type, { schema }]))
}

function parametersIn(place: 'query' | 'header', fields: z.ZodObject | undefined): object[] {
  const { properties = {}, required = [] } = fields ? inputSchemaOf(fields) : {}
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }))
}

function parametersOf({ path, query, headers }: Route): object[] {
  return [
    ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...parametersIn('query', query),
    ...parametersIn('header', headers),
  ]
}

function operationOf(route: Route): object {
  const { summary, admit, body, answer } = route
  const content = answer.schema
    ? contentOf([JSON_TYPE], answerSchemaOf(answer.schema))
    : answer.types && contentOf(answer.types)
  return {
    summary,
    security: admit === anyone ? [] : undefined,
    parameters: parametersOf(route),
    requestBody: body && {
      required: true,
      description: `At most ${body.mostBytes} bytes`,
      content: contentOf(body.types, body.schema?.()),
    },
    responses: {
      [answer.status]: { description: 'Success', content },
      default: { $ref: '#/components/responses/Problem' },
    },
  }
}

/** Made from the routes themselves, so it cannot fall behind them. */
export function openApiOf(routes: readonly Route[]): object {
  const paths: Record<string, Record<string, object>> = {}
  for (const route of routes) (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = operationOf(route)
  return {
    openapi: '3.1.0',
    info: { title: 'Leyline', version: VERSION },
    security: [{ token: [] }, { cookie: [] }],
    paths,
    components: {
      schemas: {
        ...namedSchemas(),
        Order: { anyOf: builtInKinds().map((kind) => ({ title: kind.title, ...inputSchemaOf(orderSchemaOf(kind)) })) },
      },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        cookie: {
          type: 'apiKey',
          in: 'cookie',
          name: HOST_COOKIE,
          description: 'Set by POST /api/session. Each seat has a cookie of its own name.',
        },
      },
      responses: {
        Problem: {
          description: 'Refused; nothing was stored',
          content: contentOf([JSON_TYPE], inputSchemaOf(problemSchema)),
        },
      },
    },
  }
}
