import type { ProvinceId, Viewer } from '@leyline/rules/kernel'
import { prefersReducedMotion } from 'svelte/motion'
import { beatsOf, type Beat } from './beats.ts'
import type { PhaseNews } from './resolutions.svelte.ts'

/** A resolved phase, shown on the map a sentence at a time. It opens on its headline, before any beat. */
export class Playback {
  headline = $state('')
  beats = $state.raw<readonly Beat[]>([])
  index = $state(-1)
  paused = $state(false)

  get running(): boolean {
    return this.index < this.beats.length && this.beats.length > 0
  }

  get beat(): Beat | undefined {
    return this.beats[this.index]
  }

  /** Where to look: at the beat's provinces, or under the headline at all of them. */
  get provinces(): readonly ProvinceId[] {
    return this.running ? (this.beat?.provinces ?? this.beats.flatMap(({ provinces }) => provinces)) : []
  }

  /** Under reduced motion it stays on the headline until it is asked to go on. */
  start({ headline, news }: PhaseNews, viewer: Viewer): void {
    this.beats = beatsOf(news, viewer)
    this.headline = headline
    this.paused = prefersReducedMotion.current
    this.index = this.paused ? -1 : 0
  }

  /** A step by hand holds the playback, so that the reader keeps his place. */
  step(direction: 1 | -1): void {
    this.paused = true
    this.index = Math.max(-1, this.index + direction)
  }

  stop(): void {
    this.beats = []
  }
}
