import type { ProvinceId } from '@leyline/rules/kernel'
import type { Point } from '@leyline/rules/world'
import { addProvince, inTurn, numbered, type Edit } from '../model/edits.ts'
import {
  addLand,
  cutLand,
  drawOutline,
  mergeProvinces,
  moveCorner,
  splitProvince,
  surveyed,
} from '../model/outlines.ts'
import type { EditedWorld } from '../model/world.ts'

/** As much of the editor as drawing needs. */
interface Sheet {
  readonly world: EditedWorld
  readonly chart: Parameters<typeof surveyed>[0]
  readonly draft: { readonly picture: unknown }
  readonly selected: ProvinceId | null
  reshape(change: Edit): boolean
  open(province: ProvinceId): void
  take(tool: 'select'): void
}

/** The line that is being drawn on the map, and what can be done with it. */
export class Tracing {
  corners = $state.raw<readonly Point[]>([])
  readonly #editor: Sheet

  constructor(editor: Sheet) {
    this.#editor = editor
  }

  /** The province that a new outline is for: the selected one if it has none, or else the first that has no place on a picture. */
  get shapeless(): ProvinceId | undefined {
    const { selected, world, draft } = this.#editor
    const bare = world.provinces.filter(({ shape }) => !shape)
    return (bare.find(({ id }) => id === selected) ?? bare.find(({ at }) => draft.picture && !at))?.id
  }

  mark(point: Point): void {
    if (String(point) !== String(this.corners.at(-1))) this.corners = [...this.corners, point]
  }

  back(): void {
    this.corners = this.corners.slice(0, -1)
  }

  draw(): void {
    const editor = this.#editor
    const id = this.shapeless ?? this.#freeName('Province ')
    const outlined = drawOutline(id, this.corners)
    if (!editor.reshape(id === this.shapeless ? outlined : inTurn(addProvince(id, null), outlined))) return
    this.corners = []
    editor.open(id)
  }

  addTo(id: ProvinceId): void {
    this.#change(addLand(id, this.corners))
  }

  cutFrom(id: ProvinceId): void {
    this.#change(cutLand(id, this.corners))
  }

  move(corner: Point, to: Point): void {
    this.#change(moveCorner(corner, to))
  }

  split(id: ProvinceId): void {
    const added = this.#freeName(`${id} `, `${id} 1`)
    if (!this.#change(splitProvince(id, this.corners, added))) return
    this.#editor.open(added)
    this.#editor.take('select')
  }

  merge(id: ProvinceId, other: ProvinceId): void {
    if (this.#change(mergeProvinces(id, other))) this.#editor.take('select')
  }

  #freeName(stem: string, ...passed: string[]): string {
    return numbered(stem, [...passed, ...this.#editor.world.provinces.map(({ id }) => id)])
  }

  #change(edit: Edit): boolean {
    const isMade = this.#editor.reshape(inTurn(surveyed(this.#editor.chart), edit))
    if (isMade) this.corners = []
    return isMade
  }
}
