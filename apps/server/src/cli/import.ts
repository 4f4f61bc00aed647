import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import {
  COLUMN_FIELDS,
  fieldOfHeading,
  importWorld,
  MissingColumnError,
  scatterHoldings,
  ScenarioError,
  scenarioText,
  type ColumnChoice,
  type NameChoice,
} from '@leyline/scenario'
import { Command, InvalidArgumentError } from 'commander'
import { editionOption } from './edition-option.ts'
import { readInput, reasonOf } from './files.ts'
import { printWarnings } from './output.ts'

interface ImportOptions extends Partial<Record<'out' | 'scatter' | 'edition', string>> {
  readonly column?: ColumnChoice[]
  readonly layer?: string[]
  readonly match?: NameChoice[]
  readonly listedOnly?: boolean
}

function sidesOf(text: string, example: string): [string, string] {
  const [, left = '', right = ''] = /^(.*)=(.*)$/s.exec(text) ?? []
  if (left.trim() === '') throw new InvalidArgumentError(`Write it like "${example}".`)
  return [left.trim(), right.trim()]
}

/** A field goes by its key in the API, or by any heading that means it. */
function withColumn(text: string, earlier: readonly ColumnChoice[] = []): ColumnChoice[] {
  const [column, meant] = sidesOf(text, 'Area=province')
  const known = COLUMN_FIELDS.find(({ field }) => field.toLowerCase() === meant.toLowerCase())?.field
  const field = /^(none|)$/i.test(meant) ? null : (known ?? fieldOfHeading(meant))
  if (field === undefined)
    throw new InvalidArgumentError(
      `A column holds none, or one of: ${COLUMN_FIELDS.map((each) => each.field).join(', ')}.`,
    )
  return [...earlier, { column, field }]
}

function withMatch(text: string, earlier: readonly NameChoice[] = []): NameChoice[] {
  const [name, match] = sidesOf(text, 'Oakmear=Oakmere')
  return [...earlier, { name, match: match || null }]
}

function suggestColumn(error: unknown): never {
  if (!(error instanceof MissingColumnError)) throw error
  // The hint may be pasted into a shell.
  const heading = error.unknownColumns[0]?.column.replace(/["$`\\!\p{Cc}]/gu, '').slice(0, 60) ?? 'Heading'
  const hint = `Or say which column holds it, as in --column "${heading}=${error.heading.toLowerCase()}".`
  throw new ScenarioError([...error.problems, hint])
}

async function importFiles(paths: string[], options: ImportOptions): Promise<void> {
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

export const importCommand = new Command('import')
  .description('turn tables and maps into one scenario')
  .argument('<file...>', 'CSV, TSV, XLSX, ODS, SVG, GeoJSON, TopoJSON or Azgaar files')
  .option('--out <scenario>', 'write this .json or .yaml file instead of printing JSON')
  .option('--scatter <seed>', 'scatter holdings and wizards over a bare map')
  .option('--column <heading=field>', 'say what a column holds, as in "Area=province" (repeatable)', withColumn)
  .option('--match <name=province>', 'say which province a name or a shape means (repeatable)', withMatch)
  .option('--layer <name>', 'a layer of the map that holds provinces (repeatable)', (name, earlier: string[] = []) => [
    ...earlier,
    name,
  ])
  .option('--listed-only', 'leave out the shapes that no table lists')
  .addOption(editionOption('the rules that the campaign plays by'))
  .action(importFiles)
