import type { ScenarioLine, ScenarioRegent } from '@leyline/campaign/scenario'
import { RESERVED_IDS } from '@leyline/rules/kernel'
import { ScenarioError } from '../error.ts'
import { MAX_REGENTS } from '../limits.ts'
import { keyOf } from './names.ts'
import type { ImportNotes } from './notes.ts'
import { quoted } from './warnings.ts'

/** The regents so far. Case counts in their codes: `CA` and `Ca` are two. */
export class RegentIndex {
  readonly all = new Map<string, ScenarioRegent>()
  /** Those whom the world had before the files, so that nothing need be assumed of them. */
  readonly existing = new Set<string>()
  /** The regent of each row of their tables. */
  readonly listedAt = new Map<string, string>()
  /** Null where two regents share a name. */
  readonly #byName = new Map<string, string | null>()
  readonly #notes: ImportNotes

  constructor(notes: ImportNotes) {
    this.#notes = notes
  }

  /** The regent of this code or full name, who is added if he is new. */
  idOf(written: string, place: string): string {
    return this.all.has(written) ? written : (this.#byName.get(keyOf(written)) ?? this.#add(written, place))
  }

  get(id: string): ScenarioRegent {
    const regent = this.all.get(id)
    if (!regent) throw new Error(`There is no regent "${id}"`)
    return regent
  }

  linesOf(id: string): Record<string, ScenarioLine> {
    return (this.get(id).lines ??= Object.create(null) as Record<string, ScenarioLine>)
  }

  describe(code: string, said: ScenarioRegent, place: string): string {
    const namesake = this.all.has(code) ? undefined : this.#byName.get(keyOf(code))
    const id = namesake && this.existing.has(namesake) ? namesake : this.#add(code, place)
    this.#notes.merge(this.get(id), said, id, place)
    this.#call(id, said.name)
    return id
  }

  /** Their lines are kept in sight, since a table's may join them. */
  addExisting(id: string, { name, lines }: ScenarioRegent): void {
    this.all.set(id, {})
    this.existing.add(id)
    if (lines) Object.assign(this.linesOf(id), lines)
    this.#call(id, name)
  }

  #call(id: string, name = id): void {
    if (name === id && !id.includes(' ')) return
    const key = keyOf(name)
    this.#byName.set(key, this.#byName.has(key) && this.#byName.get(key) !== id ? null : id)
  }

  #add(code: string, place: string): string {
    const id = RESERVED_IDS.includes(code) ? `${code}-regent` : code
    if (this.all.has(id)) return id
    if (id !== code) this.#notes.warnAt(place, `${quoted(code)} cannot be a regent’s id, so it became ${quoted(id)}.`)
    if (this.all.size >= MAX_REGENTS)
      throw new ScenarioError(`By ${place}, the world has more than the limit of 20,000 regents.`)
    this.all.set(id, {})
    return id
  }
}
