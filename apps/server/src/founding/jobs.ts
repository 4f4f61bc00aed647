import { pictureOf } from '@leyline/chart/picture'
import type { GameEvent } from '@leyline/events'
import { latestGazette, type Paper } from '@leyline/history'
import { describeIssue, type WorldFormat } from '@leyline/protocol'
import {
  exportCsv,
  exportXlsx,
  generateWorld,
  importChoicesSchema,
  importWorld,
  MissingColumnError,
  parseScenarioText,
  scatterHoldings,
  ScenarioError,
  scenarioText,
  wellFormed,
  type ImportFile,
  type WorldPlan,
} from '@leyline/scenario'
import { fromSnapshot, withGround } from '@leyline/turn'
import { Rejection } from '../errors.ts'
import { prepareCampaign, type PreparedScenario } from './prepare.ts'
import { MEDIA, type Payload } from './payload.ts'

/** The end of a stream, in JSON: the checkpoint after its first `start` events, if it has one, and each event since. */
export interface Excerpt {
  readonly start: number
  readonly checkpoint: { readonly body: string; readonly ground: string } | undefined
  readonly bodies: readonly string[]
}

function payloadOf(type: string, text: string): Payload {
  return { type, bytes: new TextEncoder().encode(text) }
}

function json(value: unknown): Payload {
  return payloadOf(MEDIA.json, JSON.stringify(value))
}

function scenarioIn({ type, bytes }: Payload): unknown {
  const fileName = type.toLowerCase().startsWith(MEDIA.json) ? 'scenario.json' : 'scenario.yaml'
  return parseScenarioText(new TextDecoder().decode(bytes), fileName)
}

async function formIn({ type, bytes }: Payload): Promise<Parameters<typeof importWorld>> {
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData().catch(() => {
    throw new Rejection('malformed', 'Send the files as multipart/form-data, each in a field called "file".')
  })
  const files: ImportFile[] = []
  for (const file of form.getAll('file')) {
    if (typeof file === 'string') throw new Rejection('malformed', 'Each "file" must have a file name.')
    files.push({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) })
  }
  const choices: unknown = await new Response(form.get('choices') ?? '{}').json().catch(() => undefined)
  const { data, error } = importChoicesSchema.safeParse(choices)
  if (error) throw new Rejection('malformed', `The field "choices" is malformed (${describeIssue(error)}).`)
  const onto = form.get('onto')
  if (onto === null) return [files, data]
  return [files, data, wellFormed(parseScenarioText(await new Response(onto).text(), 'onto.json'))]
}

/** The work that grows with the size of a world. A `JobRunner` has it done in a worker. */
export const JOBS = {
  prepare: (upload: Payload): PreparedScenario => prepareCampaign(scenarioIn(upload)),

  /** A refusal lists every problem, and the columns that might mend it. */
  async import(upload: Payload): Promise<Payload> {
    try {
      return json(await importWorld(...(await formIn(upload))))
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error
      const unknownColumns = error instanceof MissingColumnError ? error.unknownColumns : []
      const { message, problems } = error
      return { ...json({ code: 'bad-scenario', message, problems, unknownColumns }), status: 422 }
    }
  },

  picture: pictureOf,

  gazette({ start, checkpoint, bodies }: Excerpt): Paper {
    const game = checkpoint && fromSnapshot(withGround(JSON.parse(checkpoint.body), JSON.parse(checkpoint.ground)))
    return latestGazette(
      bodies.map((body) => JSON.parse(body) as GameEvent),
      start,
      game,
    )
  },

  generate: (plan: WorldPlan): Payload => json(generateWorld(plan)),

  scatter: (upload: Payload, seed: string): Payload => json(scatterHoldings(wellFormed(scenarioIn(upload)), seed)),

  async write(upload: Payload, format: WorldFormat): Promise<Payload> {
    const scenario = wellFormed(scenarioIn(upload))
    if (format === 'yaml') return payloadOf(MEDIA.yaml, scenarioText(scenario, format))
    return format === 'csv' ? json(exportCsv(scenario)) : { type: MEDIA.xlsx, bytes: await exportXlsx(scenario) }
  },
}

export type Jobs = typeof JOBS
