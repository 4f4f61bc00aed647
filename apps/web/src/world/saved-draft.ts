import { newRequestKey } from '../shell/server.ts'
import { WORLD_DRAFT } from '../storage/contents.ts'
import { tabStorage } from '../storage/forgiving.ts'
import { largeNames, LargeStoredValue } from '../storage/large.ts'
import type { WorldDraft } from './draft.ts'

/** What a tab tells the others of the world under a name. */
interface ShelfNews {
  readonly name: string
  readonly change: 'saved' | 'dropped' | 'founded'
}

export interface ShelvedDraft {
  readonly name: string
  readonly draft: WorldDraft
}

/** A browser may refuse to store anything. The world is then still in the page. */
function ignore(): void {}

const storedAs = (name: string): LargeStoredValue<WorldDraft> => new LargeStoredValue(name, WORLD_DRAFT)

async function load(stored: LargeStoredValue<WorldDraft>): Promise<WorldDraft | null> {
  const draft = await stored.read()
  if (!draft) return null
  // The address of a picture dies with the page that made it, and release 0.1.0 stored no key.
  const picture = draft.picture && { ...draft.picture, url: URL.createObjectURL(draft.picture.file) }
  return { ...draft, picture, key: draft.key || newRequestKey() }
}

/**
 * Keeps one tab's world for its next visit. Each world is stored under a name of its own, and tabs that have the same one
 * open follow each other, so that none overwrites another's work.
 */
export class SavedDraft {
  /** The name of the first world on this shelf. Any others have more after it. */
  readonly #first: string
  /** In `sessionStorage`: the name of this tab's world, or nothing if it has let go of one. */
  readonly #own: string
  readonly #news: BroadcastChannel
  #held: { readonly name: string; readonly stored: LargeStoredValue<WorldDraft> } | undefined
  #latest: WorldDraft | null = null
  #working: Promise<unknown> = Promise.resolve()

  /** `follow` is given the world as another tab has left it. */
  constructor(shelf: string, follow: (draft: WorldDraft | null) => void) {
    this.#first = shelf
    this.#own = `leyline/${shelf}`
    this.#news = new BroadcastChannel(this.#own)
    this.#news.addEventListener('message', ({ data: { name, change } }: MessageEvent<ShelfNews>) => {
      if (name !== this.#held?.name) return
      if (change === 'founded') follow(this.#release())
      // It is still open here, so it is still wanted.
      else if (change === 'dropped') this.save(this.#latest).catch(ignore)
      else this.#inTurn(() => load(storedAs(name))).then((draft) => draft && follow((this.#latest = draft)), ignore)
    })
  }

  /** Every unfinished world in this browser. */
  all(): Promise<ShelvedDraft[]> {
    return this.#inTurn(async () => {
      const names = await largeNames(this.#first)
      const found = await Promise.all(names.map(async (name) => ({ name, draft: await load(storedAs(name)) })))
      return found.flatMap(({ name, draft }) => (draft ? { name, draft } : []))
    })
  }

  /** With no name: the world that this tab had before a reload, or in a new tab the only one that is unfinished. */
  async find(wanted = tabStorage.get(this.#own)): Promise<ShelvedDraft | undefined> {
    const shelved = await this.all()
    if (wanted !== null) return shelved.find(({ name }) => name === wanted)
    return shelved.length === 1 ? shelved[0] : undefined
  }

  hold({ name, draft }: ShelvedDraft): void {
    this.#held = { name, stored: storedAs(name) }
    this.#latest = draft
    tabStorage.set(this.#own, name)
  }

  /** Null removes it. */
  save(draft: WorldDraft | null): Promise<void> {
    return draft ? this.#inTurn(() => this.#write(draft)) : this.remove('dropped')
  }

  remove(change: 'dropped' | 'founded'): Promise<void> {
    return this.#inTurn(async () => {
      const held = this.#held
      if (!held) return
      this.#release()
      await held.stored.write(null)
      this.#news.postMessage({ name: held.name, change } satisfies ShelfNews)
    })
  }

  async #write(draft: WorldDraft): Promise<void> {
    if (!this.#held) {
      const first = storedAs(this.#first)
      const name = (await first.read()) ? `${this.#first}/${newRequestKey()}` : this.#first
      this.#held = { name, stored: name === this.#first ? first : storedAs(name) }
      tabStorage.set(this.#own, name)
    }
    const { name, stored } = this.#held
    this.#latest = draft
    await stored.write(draft)
    this.#news.postMessage({ name, change: 'saved' } satisfies ShelfNews)
  }

  #release(): null {
    this.#held = undefined
    tabStorage.set(this.#own, '')
    return (this.#latest = null)
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#working.then(work)
    this.#working = done.catch(ignore)
    return done
  }
}
