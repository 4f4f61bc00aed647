import { mergeParts, readScenario, type Scenario } from '@leyline/campaign/scenario'
import { capitalised, listed } from '@leyline/rules/words'
import { ScenarioError } from '../error.ts'
import { MAX_NAME_LENGTH } from '../limits.ts'
import { readMap } from '../maps/read.ts'
import { completed } from './complete.ts'
import { ImportDraft } from './draft.ts'
import { introduce, layOver } from './existing.ts'
import { openFile, type OpenedFile } from './files.ts'
import { finish } from './finish.ts'
import { keyOf } from './names.ts'
import { chooseRulers, realmsFromSheets, spreadRulers, unifyRealms } from './realms.ts'
import type { ColumnChoice, ImportChoices, ImportFile, ImportResult } from './report.ts'
import { readLists, readReferences, tablesOfFile } from './tables.ts'
import { totalsOf } from './totals.ts'
import { quoted } from './warnings.ts'

function namesOf(files: readonly OpenedFile[]): string {
  return listed(files.map(({ name }) => name))
}

function titleOf(fileName: string): string {
  const words = fileName
    .replace(/^.*[/\\]/, '')
    .replace(/\.\w+$/, '')
    .replace(/[-_ ]+/g, ' ')
    .trim()
  return capitalised(words).slice(0, MAX_NAME_LENGTH) || 'An imported world'
}

function importScenario(files: readonly OpenedFile[], onto: Scenario): ImportResult {
  const parts = files.flatMap((file) => (file.kind === 'scenario' ? [file.data] : []))
  const scenario = mergeParts([onto, ...parts, onto.name === undefined ? {} : { name: onto.name }]) as Scenario
  try {
    const { warnings } = readScenario(scenario)
    return {
      scenario,
      warnings,
      totals: totalsOf(scenario),
      unknownColumns: [],
      unmatchedNames: [],
      fromScenario: true,
    }
  } catch (error) {
    throw error instanceof ScenarioError
      ? new ScenarioError(error.problems.map((problem) => `${namesOf(files)}: ${problem}`))
      : error
  }
}

/** The rules begin a warning about a province with its name. This puts the row before it. */
function located({ provinces }: ImportDraft, warning: string): string {
  const starts = [...warning.slice(0, MAX_NAME_LENGTH + 1).matchAll(/[ :,’']/g)].map(({ index }) =>
    warning.slice(0, index),
  )
  const name = starts.findLast((start) => provinces.isSpelled(start))
  const place = name && provinces.find(name)?.place
  return place ? `${place}: ${warning}` : warning
}

function tellOfIdleChoices({ notes }: ImportDraft, choices: readonly ColumnChoice[]): void {
  const headings = new Set([...notes.readColumns, ...notes.unknownColumns].map(({ column }) => keyOf(column)))
  const idle = choices.filter(({ table, column }) => table === undefined && !headings.has(keyOf(column)))
  notes.warnOf(
    idle.map(({ column }) => quoted(column)),
    (list) => `No table has anything under ${list}.`,
  )
}

/**
 * Makes one scenario of tables and a map, laid `onto` a world if one is given. Throws a `ScenarioError` if a file cannot
 * be read.
 */
export async function importWorld(
  files: readonly ImportFile[],
  choices: ImportChoices = {},
  onto?: Scenario,
): Promise<ImportResult> {
  const { columns = [], names = [], edition, complete = false } = choices
  const opened: OpenedFile[] = []
  for (const file of files) opened.push(await openFile(file))
  const [first] = opened
  if (!first) throw new ScenarioError('There are no files to import.')
  const scenarios = opened.filter(({ kind }) => kind === 'scenario')
  let world: Scenario = { ...(onto ?? { provinces: {}, regents: {} }), ...(edition !== undefined && { edition }) }
  if (scenarios.length === opened.length) return importScenario(scenarios, world)
  if (scenarios.length > 0) {
    if (!onto)
      throw new ScenarioError(`A scenario cannot be imported together with tables or maps: ${namesOf(opened)}.`)
    world = importScenario(scenarios, world).scenario
  }
  const maps = opened.flatMap((file) => (file.kind === 'map' ? [file] : []))
  if (maps.length > 1) throw new ScenarioError(`Import one map at a time. These are all maps: ${namesOf(maps)}.`)

  const draft = new ImportDraft(names, world.homebrew)
  introduce(draft, world, complete)
  const tablesByFile = opened.flatMap((file) =>
    file.kind === 'sheets' ? [tablesOfFile(file.name, file.sheets, columns)] : [],
  )
  for (const warning of opened.flatMap((file) => (file.kind === 'sheets' ? file.warnings : [])))
    draft.notes.warn(warning)
  readLists(draft, tablesByFile)
  if (edition === undefined && draft.edition !== undefined) world = { ...world, edition: draft.edition }
  if (draft.lacking && !complete) draft.notes.warn(`These tables were exported without ${draft.lacking}.`)
  realmsFromSheets(draft)
  for (const map of maps) readMap(draft, map, choices)
  readReferences(draft, tablesByFile)
  if (draft.provinces.all.length === 0 && !(onto && draft.regents.all.size > 0))
    throw new ScenarioError(`There are no provinces in ${namesOf(opened)}.`)
  unifyRealms(draft)
  spreadRulers(draft)
  chooseRulers(draft)
  tellOfIdleChoices(draft, columns)

  const stated = finish(draft, draft.name ?? titleOf(first.name))
  const laid = layOver(world, stated)
  const scenario = complete ? completed(world, stated, laid) : laid
  const breaches = readScenario(scenario).warnings.map((warning) => located(draft, warning))
  const { warnings, unknownColumns, readColumns, unmatchedNames, unlistedShapes, layers } = draft.notes
  const questions = { unknownColumns, readColumns, unmatchedNames, unlistedShapes, layers }
  const origin = scenarios.length > 0 && ({ fromScenario: true } as const)
  return { scenario, totals: totalsOf(scenario), warnings: [...breaches, ...warnings], ...questions, ...origin }
}
