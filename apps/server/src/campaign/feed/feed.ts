import type { State } from '@leyline/campaign'
import type { CLOSE_CODES, Fault } from '@leyline/protocol'
import { delayFor } from '@leyline/rules/clock'
import { maySee, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { charactersIn, Pacer, type StreamLengths, type Written } from '@leyline/store'
import { Frames } from '../views/frames.ts'
import { Gallery } from './gallery.ts'
import { isVacated } from '../seats.ts'
import { SharedFrame } from './shared-frame.ts'
import type { Subscription } from './subscription.ts'
import type { Reader } from '../views/views.ts'

/** A commit of fewer characters goes to everyone without a pause. */
const LEAST_PACED = 20_000

/** All the sockets that follow one campaign. */
export class Feed {
  readonly #bySeat = new Map<Viewer, Set<Subscription>>()
  /** Those with no delay, by the stream that they read. */
  readonly #prompt = new Map<Viewer, Set<Subscription>>()
  readonly #gallery = new Gallery(groupIn(this.#prompt, SPECTATOR))

  /** Returns the way to take it out again. */
  add(subscription: Subscription): () => void {
    const { seat, viewer, delay } = subscription.reader
    const groups = [groupIn(this.#bySeat, seat), ...(delay === 0 ? [groupIn(this.#prompt, viewer)] : [])]
    for (const group of groups) group.add(subscription)
    return () => groups.forEach((group) => group.delete(subscription))
  }

  get isEmpty(): boolean {
    return [...this.#bySeat.values()].every(({ size }) => size === 0)
  }

  /** The tokens that its sockets were opened with. */
  tokens(): Set<string> {
    return new Set([...this.#all()].map(({ reader }) => reader.token))
  }

  revoke(tokens: ReadonlySet<string>): void {
    for (const subscription of this.#all()) if (tokens.has(subscription.reader.token)) subscription.close('revoked')
  }

  /** Closes the sockets of seats that are gone, and has spectators come back under their new delay. */
  followAmendment(before: State, after: State): void {
    if (delayFor(before.options, SPECTATOR) !== delayFor(after.options, SPECTATOR)) this.close('stopping', SPECTATOR)
    if (before.regents === after.regents) return
    for (const seat of this.#bySeat.keys()) if (isVacated(after, seat)) this.close('revoked', seat)
  }

  countFor(seat: Viewer): number {
    return this.#bySeat.get(seat)?.size ?? 0
  }

  /**
   * Sends a stored commit: one frame for each viewer who may see any of it, shared by all their sockets. It pauses for
   * other work between long frames. The next commit must wait for it.
   */
  async publish(before: StreamLengths, after: StreamLengths, entries: readonly Written[]): Promise<void> {
    const frames = new Frames()
    const pacer = charactersIn(entries) >= LEAST_PACED ? new Pacer() : undefined
    for (const [viewer, subscriptions] of this.#prompt) {
      const [from, to] = [before.lengthFor(viewer), after.lengthFor(viewer)]
      if (from === to || subscriptions.size === 0) continue
      const events = entries.filter(({ audience }) => maySee(viewer, audience))
      if (viewer === SPECTATOR) {
        this.#gallery.add(from, events)
        continue
      }
      if (pacer?.isDue) await pacer.rest()
      const frame = new SharedFrame(frames.of(from, events))
      for (const subscription of subscriptions) subscription.offer(from, to, frame)
    }
  }

  /** Has every socket read what another writer stored. */
  catchUp(streamLengths: StreamLengths): void {
    for (const [viewer, subscriptions] of this.#prompt)
      for (const subscription of subscriptions) subscription.catchUp(streamLengths.lengthFor(viewer))
  }

  /** Has the spectators who are kept behind read what has become old enough. */
  async release(lengthFor: (reader: Reader) => Promise<number>): Promise<void> {
    const delayed = [...(this.#bySeat.get(SPECTATOR) ?? [])].filter(({ reader }) => reader.delay > 0)
    const length = delayed[0] ? await lengthFor(delayed[0].reader) : 0
    for (const subscription of delayed) subscription.catchUp(length)
  }

  tellReferee(fault: Fault): void {
    for (const subscription of this.#all()) if (subscription.reader.seesAll) void subscription.tell({ fault })
  }

  /** Closes one seat's sockets, or with no seat all of them. */
  close(reason: keyof typeof CLOSE_CODES, seat?: Viewer): void {
    for (const subscription of seat === undefined ? this.#all() : (this.#bySeat.get(seat) ?? []))
      subscription.close(reason)
  }

  *#all(): Generator<Subscription> {
    for (const subscriptions of this.#bySeat.values()) yield* subscriptions
  }
}

function groupIn(groups: Map<Viewer, Set<Subscription>>, key: Viewer): Set<Subscription> {
  const group = groups.get(key) ?? new Set()
  groups.set(key, group)
  return group
}
