import { COLUMN_FIELDS, fieldOfHeading, type ColumnChoice, type NameChoice } from '@leyline/scenario'
import { Command, InvalidArgumentError } from 'commander'
import { editionOption } from './edition-option.ts'
import type { ImportOptions } from './import-files.ts'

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
  // The importers are a fifth of the program, which a server would otherwise hold in memory for nothing.
  .action(async (paths: string[], options: ImportOptions) =>
    (await import('./import-files.ts')).importFiles(paths, options),
  )
