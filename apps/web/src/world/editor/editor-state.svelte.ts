import { chartFor, type Chart } from '@leyline/chart'
import { layOut } from '@leyline/chart/layout'
import { editionOf, type Edition } from '@leyline/rules/editions'
import { NO_HOMEBREW, type Homebrew } from '@leyline/rules/homebrew'
import type { ProvinceId, RegentId } from '@leyline/rules/kernel'
import { straightPath } from '@leyline/rules/ley'
import type { Ruleset } from '@leyline/rules/ruleset'
import type { Point, Province } from '@leyline/rules/world'
import { index } from 'd3-array'
import type { WorldDraft } from '../draft.ts'
import { addProvince, changeProvince, inTurn, numbered, pinTo, setBorder, type Edit } from '../model/edits.ts'
import { rulesetOf } from '../model/house-rules.ts'
import type { EditedWorld } from '../model/world.ts'
import type { DraftStore } from '../draft-store.svelte.ts'
import { Identities } from './identities.ts'
import { Tracing } from './tracing.svelte.ts'

export const EDITOR_TABS = ['Overview', 'Province', 'Regents', 'Ley lines', 'Rules'] as const

/** What a click on the map does. */
export type Tool = 'select' | 'add' | 'place' | 'border' | 'line' | 'draw' | 'reshape' | 'split' | 'merge'

/** The open tab, the tool in hand, and what is selected. */
export class EditorState {
  tab = $state<(typeof EDITOR_TABS)[number]>('Overview')
  tool = $state<Tool>('select')
  selected = $state<ProvinceId | null>(null)
  regent = $state<RegentId | null>(null)
  /** The ley line that is being drawn. */
  path = $state.raw<readonly ProvinceId[]>([])

  readonly identities = { provinces: new Identities(), regents: new Identities() }
  readonly tracing: Tracing = new Tracing(this)
  readonly store: DraftStore
  readonly #draft: () => WorldDraft
  readonly #ruleset = $derived.by(() => rulesetOf(this.world))
  readonly #byId = $derived.by(() => index(this.world.provinces, ({ id }) => id))

  readonly #provinceOf = (id: ProvinceId): Province => {
    const province = this.#byId.get(id)
    if (!province) throw new Error(`There is no province "${id}"`)
    return province
  }

  constructor(store: DraftStore, draft: () => WorldDraft) {
    this.store = store
    this.#draft = draft
  }

  get draft(): WorldDraft {
    return this.#draft()
  }

  get world(): EditedWorld {
    return this.draft.world
  }

  get homebrew(): Homebrew {
    return this.world.homebrew ?? NO_HOMEBREW
  }

  /** Whether the world is that of a running campaign. */
  get isRunning(): boolean {
    return this.draft.base !== undefined
  }

  /** Whether the running campaign knows a province or a regent by this id, which it then keeps for good. */
  isSettled(table: 'provinces' | 'regents', id: string): boolean {
    return this.draft.base?.[table].some((each) => each.id === id) ?? false
  }

  get edition(): Edition {
    return editionOf(this.world)
  }

  get ruleset(): Ruleset {
    return this.#ruleset
  }

  get chart(): Chart {
    return chartFor(this.world.provinces, this.draft.picture, layOut)
  }

  get province(): Province | undefined {
    return this.selected === null ? undefined : this.#byId.get(this.selected)
  }

  /** The province that the next click will place: the selected one, or else the first that has no place. */
  get toPlace(): Province | undefined {
    return this.province ?? this.world.provinces.find(({ at, shape }) => !at && !shape)
  }

  edit(change: Edit): boolean {
    return this.store.edit(change)
  }

  /** Returns why it cannot be done, as does the next. */
  renameProvince(from: ProvinceId, to: ProvinceId): string | undefined {
    if (this.isSettled('provinces', from)) return this.store.attempt(changeProvince(from, { name: to }))
    const problem = this.store.rename('provinces', from, to)
    if (problem) return problem
    this.identities.provinces.rename(from, to)
    if (this.selected === from) this.selected = to
    this.path = this.path.map((step) => (step === from ? to : step))
    return undefined
  }

  renameRegent(from: RegentId, to: RegentId): string | undefined {
    const problem = this.store.rename('regents', from, to)
    if (problem) return problem
    this.identities.regents.rename(from, to)
    if (this.regent === from) this.regent = to
    return undefined
  }

  /** For a change on the map, under which a map laid out from borders must not shift. Over a picture, provinces wait to be placed. */
  reshape(change: Edit): boolean {
    return this.edit(this.draft.picture ? change : inTurn(pinTo(this.chart), change))
  }

  take(tool: Tool): void {
    this.tool = tool
    this.path = this.tracing.corners = []
  }

  open(province: ProvinceId): void {
    this.selected = province
    this.tab = 'Province'
  }

  add(at: Point | null): void {
    const id = numbered('Province ', this.#byId.keys())
    if (this.reshape(addProvince(id, at))) this.open(id)
  }

  move(id: ProvinceId, at: Point): void {
    this.reshape(changeProvince(id, { at }))
  }

  pickPoint(at: Point): void {
    if (this.tool === 'add') return this.add(at)
    if (this.tool !== 'place') return this.tracing.mark(at)
    if (this.toPlace) this.move(this.toPlace.id, at)
    this.selected = null
    if (!this.toPlace) this.take('select')
  }

  pickProvince(id: ProvinceId): void {
    const { province } = this
    if (this.tool === 'line') this.#drawTo(id)
    else if (this.tool === 'merge' && province && id !== province.id) this.tracing.merge(province.id, id)
    else if (this.tool !== 'border' || !province) this.open(id)
    else if (id === province.id) this.selected = null
    else this.reshape(setBorder(province.id, id, !province.borders.includes(id)))
  }

  #drawTo(id: ProvinceId): void {
    const end = this.path.at(-1)
    if (end === undefined || !this.#byId.has(end)) this.path = [id]
    else if (this.path.includes(id)) this.path = this.path.slice(0, this.path.indexOf(id) + (id === end ? 0 : 1))
    else {
      const leg = straightPath(this.#provinceOf, end, id, this.ruleset.ley.seaMiles)?.slice(1)
      if (!leg) this.store.refuse(`No line can run from ${end} to ${id}: no borders or short crossings join them.`)
      else if (leg.some((step) => this.path.includes(step))) this.store.refuse('A line cannot cross itself.')
      else this.path = [...this.path, ...leg]
    }
  }
}
