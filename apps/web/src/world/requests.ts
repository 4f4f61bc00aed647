import { ApiError, json, problemIn, urlOf } from '@leyline/client'
import type { WorldFormat } from '@leyline/protocol'
import {
  MissingColumnError,
  ScenarioError,
  type CsvFile,
  type ImportResult,
  type Scenario,
  type UnknownColumn,
  type WorldPlan,
} from '@leyline/scenario'
import { publicAddress } from '../shell/base.ts'
import { server } from '../shell/server.ts'
import type { Sources } from './draft.ts'

// What the server does with a world, since it has the libraries for spreadsheets, YAML and maps.

export interface ImportFailure {
  readonly problems: readonly string[]
  readonly unknownColumns: readonly UnknownColumn[]
}

/** An import's refusal as a value. Any other error is thrown on. */
export function failureFrom(error: unknown): ImportFailure {
  if (!(error instanceof ScenarioError)) throw error
  return { problems: error.problems, unknownColumns: error instanceof MissingColumnError ? error.unknownColumns : [] }
}

function post(path: string, query: Record<string, string>, body: FormData | object): Promise<Response> {
  return fetch(urlOf({ origin: publicAddress() }, `/api/${path}`, query), {
    method: 'POST',
    body: body instanceof FormData ? body : json(body),
  })
}

async function accepted(response: Response): Promise<Response> {
  if (response.ok) return response
  const { status } = response
  const problem = await problemIn(response)
  const hint = 'This takes the host’s link. Open it in another tab, and try again.'
  throw new ApiError(status, status === 401 || status === 403 ? { ...problem, message: hint } : problem)
}

async function answerIn<T>(response: Response): Promise<T> {
  return (await accepted(response)).json() as Promise<T>
}

/** A campaign's referee needs no host's link. */
export async function importFiles(
  { files, choices }: Sources,
  onto: Scenario,
  desk?: { id: string; seat: string },
): Promise<ImportResult> {
  const form = new FormData()
  for (const file of files) form.append('file', file)
  form.append('choices', JSON.stringify(choices))
  form.append('onto', JSON.stringify(onto))
  const response = await (desk
    ? post(`campaigns/${desk.id}/import`, { seat: desk.seat }, form)
    : post('worlds/import', {}, form))
  if (response.status !== 422) return answerIn(response)
  const { problems, unknownColumns } = (await response.json()) as ImportFailure
  throw new MissingColumnError(problems, unknownColumns)
}

export async function generate(plan: WorldPlan): Promise<Scenario> {
  return answerIn(await post('worlds/generate', {}, plan))
}

export async function scatter(scenario: Scenario, seed: string): Promise<Scenario> {
  return answerIn(await post('worlds/scatter', { seed }, scenario))
}

/** Any link will do. A browser that holds none can still save a scenario, as JSON. */
export async function write(scenario: Scenario, format: WorldFormat, name: string): Promise<File[]> {
  const session = await server.session().catch(() => undefined)
  const founds = session?.host || Boolean(session?.account?.quota)
  const held = founds ? undefined : session?.seats[0]
  if (!founds && !held && format === 'yaml') return [new File([JSON.stringify(scenario)], `${name}.json`)]
  const response = await (held
    ? post(`campaigns/${held.campaign}/write`, { format, seat: held.seat }, scenario)
    : post('worlds/write', { format }, scenario))
  if (format !== 'csv') return [new File([await (await accepted(response)).blob()], `${name}.${format}`)]
  return (await answerIn<CsvFile[]>(response)).map((table) => new File([table.content], `${name} ${table.name}`))
}
