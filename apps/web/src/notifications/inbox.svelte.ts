import { NoticeComposer, type Notice } from '@leyline/turn'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { address } from '../shell/address.svelte.ts'
import { destinationOf } from './destination.ts'
import { showOnDesktop } from './desktop.ts'
import { occasionsIn, wantsDesktopIn } from './preferences.ts'

const MOST_TOASTS = 3

/** The notices that arrive while a page is open. They come from its own stream, so any delay holds for them too. */
export class Inbox {
  readonly #campaign: Campaign
  #heard: number

  toasts = $state.raw<readonly (Notice & { readonly path: string })[]>([])
  /** How many have come since the reader last had this page before him. */
  missed = $state(0)
  isAway = $state(!document.hasFocus())

  constructor(campaign: Campaign) {
    this.#campaign = campaign
    this.#heard = campaign.history.length
  }

  /** What stands before the page's title. */
  get badge(): string {
    return this.missed > 0 ? `(${this.missed}) ` : ''
  }

  hearUpTo(length: number): void {
    const { history, viewer, seat, state, id } = this.#campaign
    const fresh = this.#campaign.recall((held) => held.between(this.#heard + 1, length)) ?? []
    const entries = fresh.map(({ event }) => ({ audience: 'all' as const, event }))
    this.#heard = length
    const wanted = occasionsIn(this.#campaign).value
    const notices = new NoticeComposer(entries, history.present)
      .withCausesFor(viewer)
      .map(({ notice, cause }) => ({ ...notice, path: destinationOf(this.#campaign, notice, cause) }))
      .filter(({ occasion }) => wanted.includes(occasion))
    // Once another step has opened, what was said of the last is out of date.
    const movedOn = notices.some(({ occasion }) => occasion === 'opening')
    const current = this.toasts.filter(({ occasion }) => !movedOn || occasion !== 'opening')
    this.toasts = [...current, ...notices].slice(-MOST_TOASTS)
    if (!this.isAway) return
    this.missed += notices.length
    if (!wantsDesktopIn(this.#campaign).value) return
    for (const notice of notices.slice(-MOST_TOASTS)) {
      const options = { body: state.name, tag: `${id}/${seat}/${notice.occasion}` }
      showOnDesktop(notice.headline, options, () => address.go(notice.path))
    }
  }

  dismiss(notice: Notice): void {
    this.toasts = this.toasts.filter((toast) => toast !== notice)
  }

  readonly leave = (): void => {
    this.isAway = true
  }

  readonly comeBack = (): void => {
    this.isAway = false
    this.missed = 0
  }
}
