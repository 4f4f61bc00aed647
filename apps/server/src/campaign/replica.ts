import { LIMITS } from '@leyline/protocol'
import { REFEREE, type Viewer, type When } from '@leyline/rules/kernel'
import {
  charactersIn,
  LostRace,
  Pacer,
  StreamLengths,
  type CampaignRecord,
  type Store,
  type Written,
} from '@leyline/store'
import { advance, alarmAt, NEW_GAME, type Game, type PastPhase } from '@leyline/turn'
import type { Batch } from './batch.ts'
import type { CommitHook } from './commit-hook.ts'
import type { WriterContext } from './context.ts'
import { Feed } from './feed/feed.ts'
import { findPhase } from './views/replay.ts'
import { FOLDED_AT_ONCE, parse } from './views/stream-pages.ts'
import { Views } from './views/views.ts'

/** One long event takes a step to parse, and another to fold. */
async function folded(entries: readonly Written[], from: Game, pacer: Pacer): Promise<Game> {
  let game = from
  for (const entry of entries) {
    if (pacer.isDue) await pacer.rest()
    const event = parse(entry)
    if (pacer.isDue) await pacer.rest()
    game = advance(game, event)
  }
  return game
}

/** A campaign as far as this server knows it to be stored. Whatever it learns, it passes to the sockets. */
export class Replica {
  readonly feed = new Feed()
  readonly views: Views
  readonly #store: Store
  readonly #commitHook: CommitHook | undefined
  readonly #record: CampaignRecord
  #game = NEW_GAME
  #streamLengths = new StreamLengths()

  constructor({ store, now, commitHook }: WriterContext, record: CampaignRecord) {
    this.#store = store
    this.#commitHook = commitHook
    this.#record = record
    this.views = new Views(store, record.id, () => this.#streamLengths, now)
  }

  get id(): string {
    return this.#record.id
  }

  get isArchived(): boolean {
    return this.#record.archivedAt !== undefined
  }

  get game(): Game {
    return this.#game
  }

  get length(): number {
    return this.#streamLengths.seq
  }

  async load(): Promise<void> {
    const streamLengths = await this.#store.log.streamLengths(this.id)
    this.#game = await this.views.replayer(REFEREE).upTo(streamLengths.seq)
    this.#streamLengths = streamLengths
  }

  lengthFor(viewer: Viewer): number {
    return this.#streamLengths.lengthFor(viewer)
  }

  /** Reads what another writer has stored. It never stops in the middle of a commit. */
  async catchUp(): Promise<void> {
    let [game, streamLengths] = [this.#game, this.#streamLengths]
    const news: Written[] = []
    const pacer = new Pacer()
    let characters = 0
    for (;;) {
      const entries = await this.#store.streams.entries(this.id, streamLengths.seq, FOLDED_AT_ONCE)
      game = await folded(entries, game, pacer)
      streamLengths = streamLengths.after(entries).streamLengths
      characters += charactersIn(entries)
      const fitsFrame = characters <= LIMITS.pageBytes
      if (fitsFrame) news.push(...entries)
      if (entries.length < FOLDED_AT_ONCE) return this.#advance(game, streamLengths, fitsFrame ? news : undefined)
    }
  }

  /** Throws `LostRace` if the batch was decided on a game that is out of date, even if it only refuses. */
  async commit({ game, entries, written, commands, at }: Batch, hasTurn: boolean): Promise<void> {
    const campaign = this.id
    if (entries.length === 0) {
      if ((await this.#store.log.length(campaign)) !== this.length) throw new LostRace()
      if (commands.length === 0) return
    }
    const alarm = alarmAt(game) === alarmAt(this.#game) ? undefined : alarmAt(game)
    const also = this.#commitHook?.({ record: this.#record, before: this.#game, after: game, entries })
    const commit = { campaign, base: this.#streamLengths, entries: written, commands, at, alarm, also, hasTurn }
    await this.#advance(game, await this.#store.log.append(commit), written)
  }

  /** Leaves a snapshot, if one is due. */
  keep(): Promise<void> {
    return this.views.replayer(REFEREE).keep({ game: this.#game, n: this.length })
  }

  findPhase(when: When, unstored: readonly Written[] = []): Promise<PastPhase | undefined> {
    return findPhase(this.#store, this.id, this.length, unstored, when)
  }

  async #advance(game: Game, streamLengths: StreamLengths, entries: readonly Written[] | undefined): Promise<void> {
    const before = this.#streamLengths
    this.feed.followAmendment(this.#game.state, game.state)
    this.#game = game
    this.#streamLengths = streamLengths
    if (entries) await this.feed.publish(before, streamLengths, entries)
    else this.feed.catchUp(streamLengths)
  }
}
