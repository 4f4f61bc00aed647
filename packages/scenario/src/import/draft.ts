import type { Scenario, WrittenPage } from '@leyline/campaign/scenario'
import type { Holding } from '@leyline/rules/world'
import { holdingTypeOf } from '../tables/holding-text.ts'
import { HomebrewIndex } from './homebrew.ts'
import { ImportNotes } from './notes.ts'
import { ProvinceIndex, type DraftProvince, type ProvinceFacts } from './province-index.ts'
import { RegentIndex } from './regent-index.ts'
import type { NameChoice } from './report.ts'
import { quoted } from './warnings.ts'

/** Several rows may each have something to tell of one thing. */
function addProse(known: WrittenPage, said: WrittenPage): void {
  for (const field of ['description', 'notes'] as const) {
    const [old, text] = [known[field], said[field]]
    if (text && !old?.includes(text)) known[field] = old ? `${old}\n\n${text}` : text
  }
}

/** A world as it is gathered from files. What is said twice counts once. */
export class ImportDraft {
  readonly notes = new ImportNotes()
  readonly regents = new RegentIndex(this.notes)
  readonly provinces: ProvinceIndex
  /** The colours that a map gives its realms. */
  readonly colours = new Map<string, string>()
  /** Rulers that are named beside their realm and not its provinces, by the key of the realm's name. */
  readonly rulers = new Map<string, string>()
  readonly ancientLines = new Map<string, { path: string[] }>()
  readonly homebrew: HomebrewIndex
  name: string | undefined
  edition: string | undefined
  start: Scenario['start']
  /** What the tables say that their export left out. */
  lacking = ''

  constructor(names: readonly NameChoice[], homebrew?: Scenario['homebrew']) {
    this.provinces = new ProvinceIndex(this.notes, names)
    this.homebrew = new HomebrewIndex(homebrew)
  }

  state(province: DraftProvince, { description, notes, ...land }: ProvinceFacts, place: string): void {
    this.notes.merge(province.land, land, province.id, place)
    addProse(province.land, { description, notes })
  }

  /** The holding's type and regent are as they were written. */
  hold(province: DraftProvince, holding: Holding & WrittenPage, place: string): void {
    const { homebrew, notes, regents } = this
    const written = holding.type
    const type = holdingTypeOf(written) ?? homebrew.find('holdings', written) ?? homebrew.add('holdings', written)
    if (type === undefined)
      return notes.warnAt(place, `${quoted(written)} cannot be a type of holding, and was left out.`)
    const regent = regents.idOf(holding.regent, place)
    const key = `${type} ${regent}`
    const known = province.holdings.get(key)
    if (!known) return void province.holdings.set(key, { ...holding, type, regent })
    notes.merge(known, { level: holding.level }, `${regent}’s ${type} in ${province.id}`, place)
    addProse(known, holding)
  }

  border(a: DraftProvince, b: DraftProvince): void {
    a.borders.add(b)
    b.borders.add(a)
  }

  cross(a: DraftProvince, b: DraftProvince, miles: number): void {
    a.sea.set(b, miles)
    b.sea.set(a, miles)
  }
}
