import { RULING_KINDS } from '@leyline/rules/rulings'
import { run } from '../command-line.ts'
import { dereferenced, formsOf } from './schemas.ts'

/** The entries under one heading of a help page, each as its term and its description. */
function entriesOf(help, heading) {
  const [, section = ''] = new RegExp(`^${heading}:\\n((?: .*\\n)+)`, 'm').exec(help) ?? []
  return section
    .split(/^ {2}(?=\S)/m)
    .slice(1)
    .map((entry) => {
      const [term, ...rest] = entry.trim().split(/\s{2,}/)
      return [term, rest.join(' ')]
    })
}

function flagOf([term, description]) {
  const [, choices] = /choices: ((?:"[^"]*",? ?)+)/.exec(description) ?? []
  const [, fallback] = /default: ("[^"]*"|[^,)]+)/.exec(description) ?? []
  const [, variable] = /env: (\w+)/.exec(description) ?? []
  const value = /[<[]/.test(term) ? { type: 'string' } : { type: 'boolean' }
  const schema = { ...value, enum: choices?.match(/(?<=")[^", ]+/g), default: fallback }
  return [...term.match(/(?<!\S)--?[\w-]+/g), ...(variable ? [`$${variable}`] : [])].map((name) => [name, schema])
}

/** A help page as the schema of an object, whose fields are the flags, their variables and the arguments by place. */
export function schemaOfHelp(help) {
  const words = /^Usage: .*/.exec(help)[0].match(/<.*?>|\[(?!options\]).*?\]/g) ?? []
  const operands = words.map((word, at) => [
    `argument ${at + 1}`,
    { type: word.includes('...') ? ['string', 'array'] : 'string' },
  ])
  return {
    properties: Object.fromEntries([...operands, ...entriesOf(help, 'Options').flatMap(flagOf)]),
    required: operands.filter((_, at) => words[at].startsWith('<')).map(([name]) => name),
  }
}

async function commandsOf(program) {
  const help = await run(program, '--help')
  const names = entriesOf(help, 'Commands')
    .map(([term]) => term.split(' ')[0])
    .filter((name) => name !== 'help')
  const commands = names.map(async (name) => [`leyline ${name}`, schemaOfHelp(await run(program, name, '--help'))])
  return { leyline: schemaOfHelp(help), ...Object.fromEntries(await Promise.all(commands)) }
}

/** No route describes rulings, so these come from the checkout. */
function rulings() {
  const schemaOf = (fields) => ({
    properties: Object.fromEntries(
      fields.map(([key, { schema }]) => [key, schema.toJSONSchema({ io: 'input', unrepresentable: 'any' })]),
    ),
    required: fields.filter(([, { schema }]) => !schema.safeParse(undefined).success).map(([key]) => key),
  })
  return Object.fromEntries(RULING_KINDS.map(({ id, fields }) => [`ruling ${id}`, schemaOf(Object.entries(fields))]))
}

/** What programs may rely on in a running server's release. Commands, orders and scenarios are part of its OpenAPI. */
export async function describeInterface({ program, origin }) {
  const openApi = await (await fetch(`${origin}/api/openapi.json`)).json()
  return JSON.parse(JSON.stringify({ openApi, commandLine: await commandsOf(program), rulings: rulings() }))
}

/** The types of event that an OpenAPI document names. */
export function eventTypesIn(openApi) {
  const { responses } = dereferenced(openApi).paths['/api/campaigns/{id}/events'].get
  const [page] = formsOf(responses[200].content['application/json'].schema)
  const types = formsOf(page.properties.events.items).flatMap(({ properties }) => properties.type.const ?? [])
  return [...new Set(types)].sort()
}
