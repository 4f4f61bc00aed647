import { phaseName } from '@leyline/rules/kernel'
import { capitalised } from '@leyline/rules/words'
import { untrack } from 'svelte'
import { newsBetween, type Sentence } from '../history/chronicle.ts'
import type { HistoryView } from '../history/history-view.ts'

export interface PhaseNews {
  readonly headline: string
  readonly news: readonly Sentence[]
}

/** Reports each phase that resolves while the calling component is on the page. Phases that arrive together are one. */
export function onResolution(campaign: () => HistoryView, report: (news: PhaseNews) => void): void {
  let known = campaign().history.placesOf('phase-resolved').length
  $effect(() => {
    const { history } = campaign()
    const fresh = history.placesOf('phase-resolved').slice(known)
    known += fresh.length
    const [first] = fresh
    if (first === undefined) return
    const from = history.placesOf('orders-closed').findLast((n) => n < first) ?? first
    const headline = `${capitalised(phaseName(history.dateAt(first), history.calendar))} is resolved.`
    untrack(() => report({ headline, news: campaign().recall((held) => newsBetween(held, from, held.length)) ?? [] }))
  })
}
