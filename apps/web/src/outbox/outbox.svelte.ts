import type { Command } from '@leyline/campaign'
import { newId, type Answer, type LiveCampaign } from '@leyline/client'
import type { CommandHeader } from '@leyline/protocol'
import { OUTGOING } from '../storage/contents.ts'
import { putBack, readAll, remove, watch, write, type StoredValue } from '../storage/local.ts'
import { adoptUnsent } from './adopt.ts'
import { isRepeat, isWaiting, supersedes, type Outgoing } from './outgoing.ts'

const RETRY_MS = 3000
/** The refusals that say nothing against the command. */
const PASSING = ['too-many', 'unavailable', 'stopping']

const STALE =
  'The campaign was rewound after you wrote this, so it was not carried out. See how things stand, and send it again if you still mean it.'
const CANCELLED = 'You cancelled it, so it was not sent.'

/** A form's stored contents, which leave the form with the command that is made of them. */
export type FormDraft = Pick<StoredValue<unknown>, 'draft' | 'clear'>

/**
 * Every command of one seat, from the press until the server has it on disk. Each is stored before anything else, under
 * a key of its own, so it outlives the view, the page and the tab, and whichever tab is open next sends it.
 */
export class Outbox {
  readonly #prefix: string
  readonly #live: LiveCampaign
  readonly #stopWatching: () => void
  /** Those who wait to hear of a command, by its id. */
  #askers: readonly { readonly id: string; tell(refused: Outgoing | null): void }[] = []
  #sending = false

  /** Oldest first. */
  all = $state.raw<readonly Outgoing[]>([])

  constructor(campaign: string, seat: string, live: LiveCampaign) {
    this.#prefix = `outbox/${JSON.stringify([campaign, seat])}/`
    this.#live = live
    adoptUnsent(campaign, seat, (outgoing) => this.#put(outgoing))
    this.#refresh()
    live.subscribe(() => void this.#flush())
    this.#stopWatching = watch((name) => {
      if (!name.startsWith(this.#prefix)) return
      this.#refresh()
      // The tab that wrote it is sending it, unless that tab has closed.
      setTimeout(() => void this.#flush(), RETRY_MS)
    })
  }

  /** Waits out any outage, and gives null once the command is accepted. The same command, while it waits, is the same act. */
  send(command: Command & Pick<CommandHeader, 'epoch'>, form?: FormDraft): Promise<Outgoing | null> {
    const earlier = this.all.filter(isWaiting).findLast((other) => other.command.type === command.type)
    const id = earlier && isRepeat(command, earlier.command) ? earlier.command.id : this.#add(command, form)
    form?.clear()
    const answer = new Promise<Outgoing | null>((tell) => (this.#askers = [...this.#askers, { id, tell }]))
    void this.#flush()
    return answer
  }

  /** Takes back what has never left, and returns its draft to its form. */
  cancel({ command: { id } }: Outgoing): void {
    this.#refresh()
    const outgoing = this.#find(id)
    if (!outgoing || outgoing.sent) return
    const stopped = this.#stop(outgoing, CANCELLED)
    if (!stopped.draft) this.discard(stopped)
  }

  /** Sends what was refused again, as the campaign now stands. */
  retry(outgoing: Outgoing): void {
    const { command, draft } = outgoing
    const epoch = command.epoch === undefined ? undefined : this.#live.history.game.state.epoch
    this.#put({ command: { ...command, epoch }, queuedAt: this.#nextPlace(), draft })
    void this.#flush()
  }

  /** Returns the draft of what was refused to its form, over whatever is there. */
  reopen(outgoing: Outgoing): void {
    if (outgoing.draft) putBack(outgoing.draft, true)
    this.discard(outgoing)
  }

  discard({ command }: Outgoing): void {
    remove(this.#prefix + command.id)
    this.#refresh()
  }

  close(): void {
    this.#stopWatching()
  }

  #add(command: Command & Pick<CommandHeader, 'epoch'>, form?: FormDraft): string {
    const id = newId()
    const replaced = this.all.filter((earlier) => supersedes(command, earlier.command))
    this.#put({ command: { ...command, id }, queuedAt: this.#nextPlace(), draft: form?.draft })
    for (const earlier of replaced) this.discard(earlier)
    return id
  }

  #find(id: string): Outgoing | undefined {
    return this.all.find(({ command }) => command.id === id)
  }

  #nextPlace(): number {
    return Math.max(Date.now(), (this.all.at(-1)?.queuedAt ?? 0) + 1)
  }

  #put(outgoing: Outgoing): void {
    write(this.#prefix + outgoing.command.id, OUTGOING, outgoing)
    this.#refresh()
  }

  #stop({ command, queuedAt, draft }: Outgoing, refusal: string): Outgoing {
    const stopped = { command, queuedAt, refusal, draft: draft && putBack(draft) ? null : draft }
    this.#put(stopped)
    return stopped
  }

  /** Whichever tab had the answer, it is now in storage. */
  #refresh(): void {
    this.all = [...readAll(this.#prefix, OUTGOING).values()].sort((a, b) => a.queuedAt - b.queuedAt)
    this.#askers = this.#askers.filter(({ id, tell }) => {
      const outgoing = this.#find(id)
      if (outgoing && isWaiting(outgoing)) return true
      tell(outgoing ?? null)
      return false
    })
  }

  /** One at a time and in order, and only while the server is there, so that the rest can still be cancelled. */
  async #flush(): Promise<void> {
    if (this.#sending) return
    this.#sending = true
    try {
      for (let next; this.#live.status === 'live' && (next = this.all.find(isWaiting));) {
        this.#put({ ...next, sent: true })
        await this.#settle(next.command.id, await this.#live.send(next.command))
      }
    } finally {
      this.#sending = false
    }
  }

  async #settle(id: string, answer: Answer): Promise<void> {
    const outgoing = this.#find(id)
    if (!outgoing) return
    if ('ack' in answer) this.discard(outgoing)
    // Leaving the page is no answer, and nor is the end of a link: the next visit takes the command up.
    else if (this.#live.status === 'closed' || this.#live.status === 'denied') return
    else if (PASSING.includes(answer.code)) await new Promise((resume) => setTimeout(resume, RETRY_MS))
    else if (isWaiting(outgoing)) this.#stop(outgoing, answer.code === 'stale-epoch' ? STALE : answer.message)
  }
}
