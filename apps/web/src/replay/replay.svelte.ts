import { regentColours } from '@leyline/chart'
import { History } from '@leyline/client'
import { IndexedHistory } from '@leyline/history'
import { REFEREE, type ProvinceId, type Viewer } from '@leyline/rules/kernel'
import { provincesSeenBy } from '@leyline/rules/world'
import { nameOfCharacter } from '@leyline/scenes'
import type { HistoryView } from '../history/history-view.ts'
import type { HistoryReading } from '../history/recollection.svelte.ts'
import type { Recording } from './recording.ts'

/** A recorded campaign, at the moment that its reader has turned to. */
export class Replay implements HistoryView {
  readonly viewer: Viewer
  readonly history: IndexedHistory

  moment = $state(0)
  selected = $state<ProvinceId | null>(null)

  readonly inPast = $derived.by(() => this.moment < this.history.length)
  readonly state = $derived.by(() => this.history.gameAt(this.moment).state)
  readonly calendar = $derived.by(() => this.history.calendar)
  readonly provinces = $derived.by(() => provincesSeenBy(this.state, this.viewer))
  readonly colours = $derived(regentColours(this.state.regents.values()))

  constructor({ viewer, events }: Recording) {
    const stream = new History()
    stream.append(events)
    this.viewer = viewer
    this.history = new IndexedHistory(stream)
    this.history.catchUp()
    this.moment = this.history.length
  }

  readonly nameOf = (viewer: Viewer): string =>
    viewer === REFEREE
      ? 'The referee'
      : (this.state.regents.get(viewer)?.name ?? nameOfCharacter(this.state.stage, viewer))

  recall<T>(read: HistoryReading<T>): T {
    return read(this.history)
  }

  fetch<T>(read: HistoryReading<T>): Promise<T> {
    return Promise.resolve(read(this.history))
  }

  pathTo(_tab: string, at: number | null): string {
    return `#${at ?? this.history.length}`
  }

  travel(at: number | null): void {
    const { first = 0, length } = this.history
    this.moment = Math.max(first, Math.min(at ?? length, length))
  }
}
