import { commandSchemas, type Command } from '@leyline/campaign'
import { isMapping, refuse, type Refusal } from '@leyline/rules/kernel'
import { z } from 'zod'
import { LIMITS } from './limits.ts'
import { lineOf } from './line.ts'
import { describeIssue } from './problem.ts'

const headerSchema = z.object({
  id: lineOf(z.string(), LIMITS.commandIdLength).describe(
    'Unique within the seat. An accepted command, sent again, has no second effect.',
  ),
  epoch: z.int().min(0).optional().describe('The number of rewinds that the sender knows of'),
})

const flatRulingSchema = z.looseObject({ type: z.literal('ruling'), do: z.string() })
const schemaByType = new Map<unknown, z.ZodType<Command>>(Object.entries(commandSchemas))

/** Every form that a command may take on the wire. */
export const wireCommandSchema = z.union(
  [...Object.values(commandSchemas), flatRulingSchema].map(({ shape }) =>
    z.looseObject({ ...headerSchema.shape, ...shape }),
  ),
)

/** A command as its sender writes it, with defaults left out. */
export type CommandInput = Command | z.input<(typeof commandSchemas)[keyof typeof commandSchemas]>
export type CommandHeader = z.output<typeof headerSchema>
export type WireCommand = CommandInput & CommandHeader

export interface Envelope extends CommandHeader {
  readonly command: Command
}

/** A refusal carries the command's id where one could be read, so that a socket can say which it refuses. */
export type Unreadable = Refusal & { readonly id: string | null }

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner))
}

/** A ruling may be written flat, as in a script. */
function nested(fields: Record<string, unknown>): Record<string, unknown> {
  if (fields.type !== 'ruling' || 'ruling' in fields) return fields
  const { id: _id, epoch: _epoch, type, ...ruling } = fields
  return { type, ruling }
}

function unreadable(id: unknown, message: string): Unreadable {
  return { ...refuse('malformed', message), id: typeof id === 'string' ? id.slice(0, LIMITS.commandIdLength) : null }
}

/** Reads the text of one command. It checks form alone; the rules check the rest. */
export function readEnvelope(text: string): Envelope | Unreadable {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return unreadable(null, 'The command is not valid JSON.')
  }
  if (!isMapping(json)) return unreadable(null, 'A command is a JSON object with an id and a type.')
  const { id, type } = json
  if (isDeeperThan(LIMITS.commandNesting, json))
    return unreadable(id, `The command is nested more than ${LIMITS.commandNesting} deep.`)

  const header = headerSchema.safeParse(json)
  if (!header.success) return unreadable(id, `${describeIssue(header.error)}.`)
  const command = schemaByType.get(type)?.safeParse(nested(json))
  if (!command) return unreadable(id, `A command's type is one of: ${[...schemaByType.keys()].join(', ')}.`)
  if (!command.success) return unreadable(id, `${describeIssue(command.error)}.`)
  return Object.assign(header.data, { command: command.data })
}
