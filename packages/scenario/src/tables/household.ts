import type { ScenarioRegent } from '@leyline/campaign/scenario'
import { either } from '@leyline/rules/words'
import { POLICIES, TAX_RATES } from '@leyline/rules/world'
import type { ImportDraft } from '../import/draft.ts'
import { quoted } from '../import/warnings.ts'
import { choiceIn } from './attributes.ts'
import { isNothing, pairIn, unmarked } from './cells.ts'
import type { ColumnField } from './columns.ts'
import { pageIn } from './pages.ts'
import type { Row } from './row.ts'
import type { Table } from './table.ts'

// The columns of a table of regents that may name other regents, provinces or lines, and so are read last.

type Standing<T> = { everywhere: T; except: Record<string, T> }

/** What holds everywhere, and then a line such as `Oakmere: severe` for each exception. */
function standingIn<T extends string>(
  draft: ImportDraft,
  row: Row,
  field: ColumnField,
  choices: readonly T[],
): Standing<T> | undefined {
  const text = row.text(field)
  if (text === '') return undefined
  const [[, everywhere] = [], ...exceptions] = text
    .split(text.includes('\n') ? '\n' : ';')
    .map((item) => pairIn(item, choices))
  if (everywhere === undefined || exceptions.some(([name, choice]) => name === undefined || choice === undefined)) {
    draft.notes.warnAt(
      row.place,
      `${quoted(text)} was left out. Write ${either(choices)}, and below it any exceptions, such as "Oakmere: ${choices[0]}".`,
    )
    return undefined
  }
  const except = exceptions.flatMap(([name = '', choice = everywhere]) => {
    const province = draft.provinces.match(name, row.place)
    return province ? [[province.id, choice] as const] : []
  })
  return { everywhere, except: Object.fromEntries(except) }
}

function briefly<T, U>(standing: Standing<T> | undefined, valueOf: (choice: T) => U): U | Standing<U> | undefined {
  if (!standing) return undefined
  const [everywhere, except] = [valueOf(standing.everywhere), Object.entries(standing.except)]
  if (except.length === 0) return everywhere
  return { everywhere, except: Object.fromEntries(except.map(([id, choice]) => [id, valueOf(choice)])) }
}

/** Each is a border, as `Oakmere > Saltby`. */
function sightingsIn(draft: ImportDraft, row: Row): ScenarioRegent['sightings'] {
  const text = row.text('sightings')
  if (text === '') return undefined
  return (isNothing(text) ? [] : text.split('\n').map(unmarked)).flatMap((border): [string, string][] => {
    const [a, b] = border.split(/ > (.*)/, 2).map((name) => draft.provinces.match(name, row.place)?.id)
    return a && b ? [[a, b]] : []
  })
}

function householdIn(draft: ImportDraft, row: Row, id: string): ScenarioRegent {
  const domain = pageIn(row, ['domainTitle', 'domainDescription', 'domainNotes'])
  const isKnown = (name: string): boolean => {
    if (!draft.ancientLines.has(name))
      draft.notes.warnAt(row.place, `${quoted(name)} is not an ancient line, and was left out.`)
    return draft.ancientLines.has(name)
  }
  return {
    domain: Object.keys(domain).length > 0 ? domain : undefined,
    dead: row.flag('dead'),
    bot: row.name('bot') === null ? null : choiceIn(draft, row, 'bot', (text) => pairIn(text, POLICIES)[1]),
    wars: row
      .list('wars')
      ?.map((enemy) => draft.regents.idOf(enemy, row.place))
      .filter((enemy) => enemy !== id),
    lieutenants: row.list('lieutenants'),
    items: row.list('items'),
    taxes: briefly(standingIn(draft, row, 'taxes', TAX_RATES), (rate) => rate),
    claims: briefly(standingIn(draft, row, 'claims', ['yes', 'no']), (claim) => claim === 'yes'),
    ancientLines: row.list('knownLines')?.filter(isKnown),
    sightings: sightingsIn(draft, row),
  }
}

export function readHouseholds(draft: ImportDraft, { rows }: Table): void {
  for (const row of rows) {
    const id = draft.regents.listedAt.get(row.place)
    if (id !== undefined) draft.regents.describe(id, householdIn(draft, row, id), row.place)
  }
}
