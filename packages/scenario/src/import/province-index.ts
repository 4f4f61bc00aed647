import type { WrittenPage } from '@leyline/campaign/scenario'
import type { PROVINCE_ATTRIBUTES, SomeAttributeValues } from '@leyline/rules/attributes'
import type { Enchantment, Holding, TradeRoute } from '@leyline/rules/world'
import { checkProvinceCount } from '../limits.ts'
import type { Coordinates } from '../maps/plane.ts'
import type { Sheet } from '../tables/sheet.ts'
import { keyOf, nearestNames, spellingOf } from './names.ts'
import type { ImportNotes } from './notes.ts'
import type { NameChoice } from './report.ts'
import { quoted } from './warnings.ts'

/** Each suggestion looks through every province, so only this many names get them. */
export const MOST_SUGGESTED_FOR = 400

/** What the files say of a province. Undefined is not said, and null is said to be none. */
export interface ProvinceFacts extends SomeAttributeValues<typeof PROVINCE_ATTRIBUTES>, WrittenPage {
  population?: number
  at?: Coordinates
  shape?: Coordinates[][]
}

export interface DraftProvince {
  id: string
  /** Where it was first listed. */
  readonly place: string
  /** Its `Id` in the table that first listed it. */
  readonly number: string
  readonly land: ProvinceFacts
  readonly holdings: Map<string, Holding & WrittenPage>
  readonly routes: Map<string, TradeRoute>
  readonly enchantments: Map<string, Enchantment>
  readonly borders: Set<DraftProvince>
  readonly sea: Map<DraftProvince, number>
  readonly sheets: Set<Sheet>
  /** Whether it stood in a table with a column for rulers. */
  rulerAsked: boolean
  onMap: boolean
  /** Whether the world had it before the files, so that nothing need be assumed of it. */
  existed: boolean
}

export interface Listing {
  readonly name: string
  readonly land: ProvinceFacts
  readonly sheet: Sheet
  /** Every name in its table, exactly as written. */
  readonly spellings: ReadonlySet<string>
  readonly place: string
  readonly number: string
}

function differ<T>(a: T | null | undefined, b: T | null | undefined): boolean {
  return (a ?? b) !== (b ?? a)
}

/** Whether a row is another province of the same name, rather than the same one again. */
function isNamesake(known: DraftProvince, { land, sheet, number }: Listing): boolean {
  const inOtherRealm = differ(known.land.realm && keyOf(known.land.realm), land.realm && keyOf(land.realm))
  const hasOtherFigures = differ(known.land.level, land.level) || differ(known.land.magic, land.magic)
  // The sheets of a workbook may list one province under several heads.
  if (sheet.name !== null || !known.sheets.has(sheet)) return inOtherRealm && hasOtherFigures
  return inOtherRealm || (number !== known.number && land.population !== undefined)
}

/** Whether two names in one table that are nearly the same, such as `Area 1.1` and `Area 11`, are two provinces'. */
function areApart(known: DraftProvince, name: string, { land, number }: Listing): boolean {
  if (known.id === name) return false
  const digitsOf = (text: string): string => text.replace(/[^\d.]/g, '')
  if (digitsOf(known.id) !== digitsOf(name) || (number !== '' && number !== known.number)) return true
  const facts = ['level', 'magic', 'realm', 'ruler', 'terrain', 'at'] as const
  const isUnlike = facts.some((fact) => differ(known.land[fact]?.toString(), land[fact]?.toString()))
  return spellingOf(known.id) !== spellingOf(name) && (isUnlike || known.existed)
}

/** The provinces so far, found by name whatever its case and punctuation. */
export class ProvinceIndex {
  readonly all: DraftProvince[] = []
  readonly #byId = new Map<string, DraftProvince>()
  readonly #bySpelling = new Map<string, DraftProvince>()
  readonly #byKey = new Map<string, DraftProvince>()
  readonly #byPlace = new Map<string, DraftProvince>()
  readonly #names = new Map<string, string>()
  readonly #missed = new Set<string>()
  readonly #choices: Map<string, string | null>
  readonly #notes: ImportNotes

  constructor(notes: ImportNotes, choices: readonly NameChoice[]) {
    this.#notes = notes
    this.#choices = new Map(choices.map(({ name, match }) => [keyOf(name), match]))
  }

  /** Those that the files brought into being. */
  get brought(): DraftProvince[] {
    return this.all.filter(({ existed }) => !existed)
  }

  /** The name that the user matched this one to, or else itself. */
  settled(name: string): string {
    return this.#choices.size === 0 ? name : (this.#choices.get(keyOf(name)) ?? name)
  }

  isSpelled(name: string): boolean {
    return this.#bySpelling.has(name.toLowerCase())
  }

  find(written: string): DraftProvince | undefined {
    const name = this.settled(written)
    return this.#byId.get(name) ?? this.#bySpelling.get(name.toLowerCase()) ?? this.#byKey.get(keyOf(name))
  }

  listedAt(place: string): DraftProvince | undefined {
    return this.#byPlace.get(place)
  }

  /** Finds a province that ought to be there, and says so if it is not. */
  match(name: string, place: string): DraftProvince | undefined {
    const province = this.find(name)
    if (!province) this.#miss(name, place)
    return province
  }

  #miss(name: string, place: string): void {
    const key = keyOf(name)
    if (this.#missed.has(key) || this.isDismissed(name)) return
    this.#missed.add(key)
    const suggestions = this.#missed.size <= MOST_SUGGESTED_FOR ? nearestNames(name, this.#names) : []
    this.#notes.unmatchedNames.push({ name, place, suggestions })
    const nearest = suggestions[0] === undefined ? '' : ` The nearest is ${quoted(suggestions[0])}.`
    this.#notes.warn(`${place}: ${quoted(name)} is not one of the provinces, and was left out.${nearest}`)
  }

  add(id: string, place: string, number = ''): DraftProvince {
    checkProvinceCount(`By ${place}, the world`, this.all.length + 1)
    const links = {
      holdings: new Map(),
      routes: new Map(),
      enchantments: new Map(),
      borders: new Set<DraftProvince>(),
      sea: new Map(),
    }
    const province: DraftProvince = {
      id,
      place,
      number,
      land: {},
      ...links,
      sheets: new Set(),
      rulerAsked: false,
      onMap: false,
      existed: false,
    }
    this.all.push(province)
    this.call(province, id)
    return province
  }

  /** Gives a province its id. It is still found by any that it had. */
  call(province: DraftProvince, id: string): void {
    const key = keyOf(id)
    province.id = id
    this.#byId.set(id, province)
    this.#bySpelling.set(id.toLowerCase(), province)
    if (!this.#byKey.has(key)) this.#byKey.set(key, province)
    this.#names.set(key, id)
  }

  /** Whether the user has said that this name matches nothing. */
  isDismissed(name: string): boolean {
    return this.#choices.get(keyOf(name)) === null
  }

  /** The province that a table's row stands for: a new one, or one that an earlier row listed. */
  list(listing: Listing): DraftProvince {
    const { land, sheet, place, number } = listing
    const name = this.settled(listing.name)
    const apart = `${name} (${land.realm ?? number})`
    let province = this.find(apart) ?? this.find(name)
    const isTwin = province && keyOf(province.id) === keyOf(name) && listing.spellings.has(province.id)
    if (province && isTwin && areApart(province, name, listing)) province = undefined
    else if (province && isTwin && spellingOf(province.id) !== spellingOf(name))
      this.#notes.warnAt(place, `${quoted(name)} was taken for ${quoted(province.id)}, since their figures agree.`)
    if (province && isNamesake(province, listing)) {
      const id = this.find(apart) ? `${name} (${number || this.all.length + 1})` : apart
      this.#notes.warn(`${place}: another province is called ${quoted(name)}, so this one is ${quoted(id)}.`)
      province = this.add(id, place, number)
    }
    province ??= this.add(name, place, number)
    province.sheets.add(sheet)
    this.#byPlace.set(place, province)
    return province
  }
}
