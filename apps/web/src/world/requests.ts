import { json, problemIn, ServerApi, urlOf } from '@leyline/client'
import type { WorldFormat } from '@leyline/protocol'
import type { CsvFile, ImportChoices, ImportResult, Scenario, UnknownColumn, WorldPlan } from '@leyline/scenario'

// What the server does with a world, since it has the libraries for spreadsheets, YAML and maps.

export interface ImportFailure {
  readonly problems: readonly string[]
  readonly unknownColumns: readonly UnknownColumn[]
}

function unreachable(): never {
  throw new Error('The server cannot be reached. Try again in a moment.')
}

function post(path: string, query: Record<string, string>, body: FormData | object): Promise<Response> {
  return fetch(urlOf({}, `/api/${path}`, query), {
    method: 'POST',
    body: body instanceof FormData ? body : json(body),
  }).catch(unreachable)
}

async function accepted(response: Response): Promise<Response> {
  if (response.ok) return response
  const { status } = response
  if (status === 401 || status === 403)
    throw new Error('This takes the host’s link. Open it in another tab, and try again.')
  throw new Error((await problemIn(response)).message)
}

async function answerIn<T>(response: Response): Promise<T> {
  return (await accepted(response)).json() as Promise<T>
}

export async function importFiles(
  files: readonly File[],
  choices: ImportChoices,
): Promise<ImportResult | ImportFailure> {
  const form = new FormData()
  for (const file of files) form.append('file', file)
  form.append('choices', JSON.stringify(choices))
  const response = await post('worlds/import', {}, form)
  return response.status === 422 ? (response.json() as Promise<ImportFailure>) : answerIn(response)
}

export async function generate(plan: WorldPlan): Promise<Scenario> {
  return answerIn(await post('worlds/generate', {}, plan))
}

export async function scatter(scenario: Scenario, seed: string): Promise<Scenario> {
  return answerIn(await post('worlds/scatter', { seed }, scenario))
}

/** Any link will do. A browser that holds none can still save a scenario, as JSON. */
export async function write(scenario: Scenario, format: WorldFormat, name: string): Promise<File[]> {
  const { host, seats } = await new ServerApi().session().catch(() => ({ host: false, seats: [] }))
  const held = host ? undefined : seats[0]
  if (!host && !held && format === 'yaml') return [new File([JSON.stringify(scenario)], `${name}.json`)]
  const response = await (held
    ? post(`campaigns/${held.campaign}/write`, { format, seat: held.seat }, scenario)
    : post('worlds/write', { format }, scenario))
  if (format !== 'csv') return [new File([await (await accepted(response)).blob()], `${name}.${format}`)]
  return (await answerIn<CsvFile[]>(response)).map((table) => new File([table.content], `${name} ${table.name}`))
}
