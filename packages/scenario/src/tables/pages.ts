import { wordsIn, type WrittenPage } from '@leyline/campaign/scenario'
import { isStorable, LONGEST_TEXT } from '@leyline/rules/kernel'
import { isNothing, unmarked } from './cells.ts'
import { fieldOfHeading, type ColumnField } from './columns.ts'
import type { Row } from './row.ts'

/** A column of some other heading that is kept as a note brings its heading with it. */
function proseIn(row: Row, field: ColumnField): string | undefined {
  const paragraphs = row.entries(field).flatMap(({ heading, text, written }) => {
    const prose = unmarked(written.replace(/\r\n?/g, '\n').trim())
    if (isNothing(text)) return []
    return ['description', 'notes', field].includes(fieldOfHeading(heading) ?? '') ? prose : `${heading}: ${prose}`
  })
  const prose = paragraphs.join('\n\n')
  if (prose.length > LONGEST_TEXT)
    throw row.fault(field, `is longer than ${LONGEST_TEXT.toLocaleString('en')} characters`)
  if (!isStorable(prose)) throw row.fault(field, 'holds a NUL or half of a surrogate pair')
  return prose || undefined
}

/** The name, description and secret notes that a row gives. */
export function pageIn(
  row: Row,
  [title, description, notes]: readonly [ColumnField, ColumnField, ColumnField] = ['title', 'description', 'notes'],
): WrittenPage {
  return wordsIn({
    name: row.name(title) ?? undefined,
    description: proseIn(row, description),
    notes: proseIn(row, notes),
  })
}
