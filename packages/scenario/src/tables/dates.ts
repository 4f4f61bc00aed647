import { EDITIONS } from '@leyline/rules/editions'
import { ORDER_PHASES, PHASES, turnSchema, type When } from '@leyline/rules/kernel'
import { either } from '@leyline/rules/words'
import type { ImportDraft } from '../import/draft.ts'
import { pairIn } from './cells.ts'
import type { ColumnField } from './columns.ts'
import type { Row } from './row.ts'
import type { Table } from './table.ts'

function turnIn(row: Row, field: ColumnField): number | undefined {
  return row.whole(field, undefined, 1, turnSchema.maxValue ?? undefined)
}

function oneOf<T extends string>(row: Row, field: ColumnField, choices: readonly T[]): T | undefined {
  const [, choice] = pairIn(row.text(field), choices)
  if (choice === undefined && row.text(field) !== '') throw row.fault(field, `is not ${either(choices)}`)
  return choice
}

/** When something ends. With no phase, that is the turn's end. */
export function untilIn(row: Row): When | undefined {
  const turn = turnIn(row, 'untilTurn')
  return turn === undefined ? undefined : { turn, phase: oneOf(row, 'untilPhase', PHASES) ?? 'dissipation' }
}

/** The one row that says which campaign the other tables are of, and when. */
export function readCampaign(draft: ImportDraft, { rows: [row, ...others] }: Table): void {
  if (!row) return
  const [turn, phase] = [turnIn(row, 'turn'), oneOf(row, 'phase', ORDER_PHASES)]
  draft.name = row.name('campaign') ?? draft.name
  draft.edition = oneOf(
    row,
    'edition',
    EDITIONS.map(({ id }) => id),
  )
  if (turn !== undefined) draft.start = { turn, phase }
  draft.lacking = row.text('leftOut').slice(0, 500)
  for (const { place } of others) draft.notes.warnAt(place, 'only the first row of a campaign’s table is read.')
}
