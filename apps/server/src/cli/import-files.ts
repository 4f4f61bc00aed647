import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import {
  importWorld,
  MissingColumnError,
  scatterHoldings,
  ScenarioError,
  scenarioText,
  type ColumnChoice,
  type NameChoice,
} from '@leyline/scenario'
import { readInput, reasonOf } from './files.ts'
import { printWarnings } from './output.ts'

export interface ImportOptions extends Partial<Record<'out' | 'scatter' | 'edition', string>> {
  readonly column?: ColumnChoice[]
  readonly layer?: string[]
  readonly match?: NameChoice[]
  readonly listedOnly?: boolean
}

function suggestColumn(error: unknown): never {
  if (!(error instanceof MissingColumnError)) throw error
  // The hint may be pasted into a shell.
  const heading = error.unknownColumns[0]?.column.replace(/["$`\\!\p{Cc}]/gu, '').slice(0, 60) ?? 'Heading'
  const hint = `Or say which column holds it, as in --column "${heading}=${error.heading.toLowerCase()}".`
  throw new ScenarioError([...error.problems, hint])
}

export async function importFiles(paths: string[], options: ImportOptions): Promise<void> {
  const { out, scatter, edition, column: columns, layer: layers, match: names, listedOnly } = options
  const files = await Promise.all(paths.map(async (path) => ({ name: basename(path), content: await readInput(path) })))
  const { scenario, warnings } = await importWorld(files, { edition, columns, layers, names, listedOnly }).catch(
    suggestColumn,
  )
  printWarnings(warnings)
  const world = scatter === undefined ? scenario : scatterHoldings(scenario, scatter)
  if (out === undefined) return console.log(scenarioText(world, 'json').trimEnd())
  await writeFile(out, scenarioText(world, /\.ya?ml$/i.test(out) ? 'yaml' : 'json')).catch((cause: unknown) => {
    throw new Error(`Cannot write ${out}: ${reasonOf(cause)}`, { cause })
  })
}
