import type { Audience } from '@leyline/events'
import { compareIds, REFEREE, seesAll, type Viewer } from '@leyline/rules/kernel'

/** Public events are counted under this name. No seat may have it. */
const EVERYONE = 'all'

export const EVENTS_TO_A_MARK = 500

/** How long every stream was at one event of the log. A viewer's events are found by reading on from a mark. */
export interface Mark {
  readonly seq: number
  /** The JSON of pairs, in order: a viewer, and how many events had been addressed to them by name. */
  readonly counts: string
}

/** As `StreamLengths.at(mark).lengthFor(viewer)` for one who does not see all, without parsing every other viewer's count. */
export function lengthAt({ counts }: Mark, viewer: Viewer): number {
  const countOf = (name: string): number => {
    const opening = `[${JSON.stringify(name)},`
    const place = counts.indexOf(opening)
    return place < 0 ? 0 : Number.parseInt(counts.slice(place + opening.length))
  }
  return countOf(EVERYONE) + countOf(viewer)
}

/** How long every viewer's stream is. A stream is the public events and the viewer's own. The referee's is the log. */
export class StreamLengths {
  readonly seq: number
  readonly #counts: ReadonlyMap<Viewer, number>

  constructor(seq = 0, counts: ReadonlyMap<Viewer, number> = new Map()) {
    this.seq = seq
    this.#counts = counts
  }

  static at({ seq, counts }: Mark): StreamLengths {
    return new StreamLengths(seq, new Map(JSON.parse(counts) as [Viewer, number][]))
  }

  lengthFor(viewer: Viewer): number {
    return seesAll(viewer) ? this.seq : (this.#counts.get(EVERYONE) ?? 0) + (this.#counts.get(viewer) ?? 0)
  }

  /** The lengths once these are appended, and the marks that fall among them. */
  after(entries: readonly { readonly audience: Audience }[]): { streamLengths: StreamLengths; marks: Mark[] } {
    const counts = new Map(this.#counts)
    const marks: Mark[] = []
    let { seq } = this
    for (const { audience } of entries) {
      for (const viewer of audience === 'all' ? [EVERYONE] : new Set(audience))
        if (viewer !== REFEREE) counts.set(viewer, (counts.get(viewer) ?? 0) + 1)
      if (++seq % EVENTS_TO_A_MARK === 0)
        marks.push({ seq, counts: JSON.stringify([...counts].sort(([a], [b]) => compareIds(a, b))) })
    }
    return { streamLengths: new StreamLengths(seq, counts), marks }
  }
}
