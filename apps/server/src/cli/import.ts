import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { importWorld, scatterHoldings, scenarioText } from '@leyline/scenario'
import { Command } from 'commander'
import { editionOption } from './edition-option.ts'
import { readInput, reasonOf } from './files.ts'
import { printWarnings } from './output.ts'

async function importFiles(
  paths: string[],
  { out, scatter, edition }: Partial<Record<'out' | 'scatter' | 'edition', string>>,
): Promise<void> {
  const files = await Promise.all(paths.map(async (path) => ({ name: basename(path), content: await readInput(path) })))
  const { scenario, warnings } = await importWorld(files, { edition })
  printWarnings(warnings)
  const world = scatter === undefined ? scenario : scatterHoldings(scenario, scatter)
  if (out === undefined) return console.log(scenarioText(world, 'json').trimEnd())
  await writeFile(out, scenarioText(world, /\.ya?ml$/i.test(out) ? 'yaml' : 'json')).catch((cause: unknown) => {
    throw new Error(`Cannot write ${out}: ${reasonOf(cause)}`, { cause })
  })
}

export const importCommand = new Command('import')
  .description('turn tables and maps into one scenario')
  .argument('<file...>', 'CSV, TSV, XLSX, GeoJSON or Azgaar files')
  .option('--out <scenario>', 'write this .json or .yaml file instead of printing JSON')
  .option('--scatter <seed>', 'scatter holdings and wizards over a bare map')
  .addOption(editionOption('the rules that the campaign plays by'))
  .action(importFiles)
