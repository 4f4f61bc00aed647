import type { Scenario } from '@leyline/campaign/scenario'
import type { HomebrewSection } from '@leyline/rules/homebrew'
import type { Holding } from '@leyline/rules/world'
import { keyOf } from './names.ts'
import { ImportNotes } from './notes.ts'
import { ProvinceIndex, type DraftProvince, type ProvinceFacts } from './province-index.ts'
import { RegentIndex } from './regent-index.ts'
import type { NameChoice } from './report.ts'

/** A world as it is gathered from files. What is said twice counts once. */
export class ImportDraft {
  readonly notes = new ImportNotes()
  readonly regents = new RegentIndex(this.notes)
  readonly provinces: ProvinceIndex
  /** The colours that a map gives its realms. */
  readonly colours = new Map<string, string>()
  name: string | undefined

  readonly #homebrew: Scenario['homebrew']

  constructor(names: readonly NameChoice[], homebrew?: Scenario['homebrew']) {
    this.provinces = new ProvinceIndex(this.notes, names)
    this.#homebrew = homebrew
  }

  /** What the world's homebrew has under a name, which may be its key or its title. */
  ownKey(section: HomebrewSection, name: string): string | undefined {
    const entries = Object.entries<{ title?: string | undefined }>(this.#homebrew?.[section] ?? {})
    return entries.find(([key, { title = key }]) => [key, title].some((known) => keyOf(known) === keyOf(name)))?.[0]
  }

  state(province: DraftProvince, land: ProvinceFacts, place: string): void {
    this.notes.merge(province.land, land, province.id, place)
  }

  /** `holding.regent` is as it was written. */
  hold(province: DraftProvince, holding: Holding, place: string): void {
    const regent = this.regents.idOf(holding.regent, place)
    const key = `${holding.type} ${regent}`
    const known = province.holdings.get(key)
    if (!known) province.holdings.set(key, { ...holding, regent })
    else this.notes.merge(known, { level: holding.level }, `${regent}’s ${holding.type} in ${province.id}`, place)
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
