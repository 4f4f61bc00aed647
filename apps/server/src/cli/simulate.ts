import { simulate, type CampaignReport } from '@leyline/bots'
import { optionsSchema, type Options } from '@leyline/rules/ruleset'
import { mergeParts, parseScenarioText, readScenario } from '@leyline/scenario'
import { Command, Option } from 'commander'
import { editionOption } from './edition-option.ts'
import { readInput } from './files.ts'
import { wholeNumber } from './options.ts'
import { printable, printWarnings } from './output.ts'
import { describeFaults, describeSimulation } from './simulation-report.ts'

const BAR_WIDTH = 30
/** The percentage of random moves in generated worlds, where the aim is to try every rule. */
const DEFAULT_RANDOM_PERCENT = 35

interface Choices {
  readonly campaigns: number
  readonly turns: number
  readonly seed: number
  readonly random?: number
  readonly edition?: string
  readonly keepOptions?: boolean
  readonly equalStarts?: boolean
  readonly war?: Options['war']
  readonly armies?: Options['armies']
  readonly json?: boolean
}

/** A terminal's bar is redrawn in place. A log gets a line each time that the bar grows. */
function showProgress(done: number, total: number): void {
  const filledAt = (count: number): number => Math.floor((BAR_WIDTH * count) / total)
  const bar = `[${'#'.repeat(filledAt(done)).padEnd(BAR_WIDTH, '.')}] ${done}/${total} campaigns`
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`)
  else if (filledAt(done) > filledAt(done - 1)) console.error(bar)
}

async function run(path: string | undefined, { random, json, ...plan }: Choices): Promise<void> {
  if (path !== undefined && plan.equalStarts)
    simulateCommand.error('--equal-starts generates its own worlds, so it takes no scenario.')
  const written =
    path === undefined ? undefined : parseScenarioText(new TextDecoder().decode(await readInput(path)), path)
  const { edition } = plan
  const read =
    path === undefined ? undefined : readScenario(edition === undefined ? written : mergeParts([written, { edition }]))
  printWarnings(read?.warnings ?? [])
  const randomShare = (random ?? (read || plan.equalStarts ? 0 : DEFAULT_RANDOM_PERCENT)) / 100
  const reports: CampaignReport[] = []
  showProgress(0, plan.campaigns)
  for (const report of simulate({ ...plan, randomShare, setup: read?.setup })) {
    showProgress(reports.push(report), plan.campaigns)
    if (json) console.log(JSON.stringify(report))
  }
  if (!json) console.log(printable(describeSimulation(reports, read ? 'regent' : 'policy')))
  const faults = describeFaults(reports)
  for (const fault of faults) console.error(printable(fault))
  if (faults.length > 0) process.exitCode = 1
}

export const simulateCommand = new Command('simulate')
  .description('play campaigns of bots alone, check the rules, and show who grows')
  .argument('[scenario]', 'a YAML or JSON file; without one, each campaign has a generated world')
  .option('--campaigns <n>', 'how many to play', wholeNumber(1, 100_000), 10)
  .option('--turns <n>', 'the turns in each', wholeNumber(1, 1000), 20)
  .option('--seed <n>', 'the number of the first campaign', wholeNumber(0, 1_000_000_000), 1)
  .option(
    '--random <percent>',
    `moves made at random (default: ${DEFAULT_RANDOM_PERCENT}, or 0 with a scenario or equal starts)`,
    wholeNumber(0, 100),
  )
  .option('--keep-options', 'play the scenario’s own options, and not each set of them in turn')
  .option('--equal-starts', 'generate worlds of six equal rulers, to compare the policies')
  .addOption(
    new Option('--war <kind>', 'wage this kind of war in every campaign').choices(
      optionsSchema.shape.war.unwrap().options,
    ),
  )
  .addOption(
    new Option('--armies <kind>', 'show or hide armies in every campaign').choices(
      optionsSchema.shape.armies.unwrap().options,
    ),
  )
  .addOption(editionOption('play this edition, whatever the scenario says'))
  .option('--json', 'print a line of JSON for each campaign')
  .action(run)
