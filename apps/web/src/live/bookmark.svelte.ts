import type { MomentRange } from '@leyline/history'
import { untrack } from 'svelte'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { NUMBER } from '../storage/contents.ts'

/** How far this browser has followed a seat's stream. What arrives while the page is closed or hidden is missed. */
export class Bookmark {
  missed = $state.raw<MomentRange | null>(null)
  #visible = $state(document.visibilityState === 'visible')

  /** It lives as long as the component that makes it. */
  constructor(campaign: Campaign) {
    const seen = campaign.stored<number | null>('seen', NUMBER, null)
    let watching = false
    $effect(() => {
      const notice = (): boolean => (this.#visible = document.visibilityState === 'visible')
      document.addEventListener('visibilitychange', notice)
      return () => document.removeEventListener('visibilitychange', notice)
    })
    $effect(() => {
      const { history } = campaign
      const returning = this.#visible && !watching
      watching = this.#visible
      if (!watching) return
      untrack(() => {
        const last = seen.value ?? history.length
        if (returning && history.placesOf('phase-resolved').some((n) => n > last)) this.missed = [last, history.length]
        seen.value = history.length
      })
    })
  }
}
