import { ALL_REGENT_ATTRIBUTES, type ScenarioRegent } from '@leyline/campaign/scenario'
import { attributesExcept, keysOfKind, LARGEST_AMOUNT } from '@leyline/rules/attributes'
import { EDITIONS } from '@leyline/rules/editions'
import type { ImportDraft } from '../import/draft.ts'
import { keyOf } from '../import/names.ts'
import { quoted } from '../import/warnings.ts'
import { attributesIn } from './attributes.ts'
import { callingIn, derivationIn, skillsIn } from './callings.ts'
import { isAmbiguousNumber, isTotal, itemsIn } from './cells.ts'
import type { ColumnField } from './columns.ts'
import { pageIn } from './pages.ts'
import { AMBIGUOUS, type Row } from './row.ts'
import { filledCells, type Table } from './table.ts'

/** Those of every edition. The scenario's own check says if one is not of the campaign's. */
const SPELLS = Object.fromEntries(EDITIONS.flatMap(({ spells }) => spells.map((spell) => [spell.id, spell])))

/** These are read once every regent is listed, since they may name one who stands further down. */
const RELATIONS = keysOfKind(ALL_REGENT_ATTRIBUTES, 'regent')
const OWN_ATTRIBUTES = attributesExcept(ALL_REGENT_ATTRIBUTES, ...RELATIONS)

/** `12`, or `12 RP`. These are whole, so a fraction is rounded down. */
function amountIn(draft: ImportDraft, row: Row, field: ColumnField, least: number): number | undefined {
  const text = row.text(field).replace(/ ?(rp|gp)$/i, '')
  if (isAmbiguousNumber(text)) throw row.fault(field, AMBIGUOUS)
  const amount = row.number(field, text)
  if (amount === undefined) return undefined
  if (!Number.isInteger(amount)) draft.notes.warnAt(row.place, `${quoted(text)} was rounded down.`)
  return row.whole(field, String(Math.floor(amount)), least, LARGEST_AMOUNT)
}

/** Finds a spell or a unit by its name, however it is spaced. */
export function idAmong(known: object, name: string): string | undefined {
  return Object.keys(known).find((id) => keyOf(id) === keyOf(name))
}

export function spellCalled(draft: ImportDraft, row: Row, name: string): string | undefined {
  const spell = idAmong(SPELLS, name) ?? draft.homebrew.find('spells', name)
  if (!spell) draft.notes.warnAt(row.place, `${quoted(name)} is not a realm spell, and was left out.`)
  return spell
}

function spellsIn(draft: ImportDraft, row: Row): string[] | undefined {
  const spells = itemsIn(row.text('spells')).flatMap((name) => spellCalled(draft, row, name) ?? [])
  return spells.length > 0 ? spells : undefined
}

function regentIn(draft: ImportDraft, row: Row): ScenarioRegent {
  const { thief, classes, ...caster } = callingIn(draft, row)
  return {
    ...pageIn(row),
    name: row.name('name') ?? undefined,
    ...caster,
    rp: amountIn(draft, row, 'rp', -LARGEST_AMOUNT),
    ...attributesIn(draft, row, OWN_ATTRIBUTES, {
      // `Wolf, major, 14` gives its score last.
      bloodline: () => row.whole('bloodline', /\p{L}[ ,(]+(\d+)\)?$/u.exec(row.text('bloodline'))?.[1]),
      derivation: () => derivationIn(row),
      classes: () => classes,
      skills: () => skillsIn(draft, row),
      thief: () => thief,
      coin: () => amountIn(draft, row, 'coin', 0),
    }),
    spells: spellsIn(draft, row),
  }
}

export function readRegents(draft: ImportDraft, { rows, layout }: Table): void {
  const listed = rows.flatMap((row) => {
    const code = row.name('id') ?? row.name('name')
    const isRemark = layout.size > 2 && filledCells(row).length === 1 && (code ?? '').includes(' ')
    if (code && !isRemark && !isTotal(row.text('id')))
      return { row, id: draft.regents.describe(code, regentIn(draft, row), row.place) }
    draft.notes.warnAt(row.place, `${quoted(filledCells(row).join(', '))} was left out, since it is not a regent.`)
    return []
  })
  for (const { row, id } of listed) {
    draft.regents.listedAt.set(row.place, id)
    for (const field of RELATIONS) {
      const name = row.name(field)
      const other = name ? draft.regents.idOf(name, row.place) : undefined
      if (other === id) throw row.fault(field, 'is the regent himself')
      draft.regents.describe(id, { [field]: other }, row.place)
    }
  }
}
