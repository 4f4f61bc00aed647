import { LIMITS } from '@leyline/protocol'
import { MAX_FILE_BYTES, type ImportChoices } from '@leyline/scenario'
import { sum } from 'd3-array'
import type { WorldDraft, Picture, Sources } from './draft.ts'
import type { ImportFailure } from './requests.ts'
import type { Edit } from './model/edits.ts'
import { worldOf, type World } from './model/world.ts'
import { loadDraft, saveDraft } from './saved-draft.ts'
import { messageOf, inWorker } from './worker-client.ts'

const NO_SOURCES: Sources = { files: [], choices: {} }
const MOST_UNDOS = 200

/** Each answer reads the files again, and a browser refuses one that has changed on disk since it was dropped. */
async function copyOf(file: File): Promise<File> {
  return new File([await file.arrayBuffer()], file.name)
}

function failureOf(problem: string): ImportFailure {
  return { problems: [problem], unknownColumns: [] }
}

/** A world in the making: where it came from, what has been done to it, and what went wrong last. */
export class DraftStore {
  draft = $state.raw<WorldDraft | null>(null)
  past = $state.raw<readonly (WorldDraft | null)[]>([])
  future = $state.raw<readonly (WorldDraft | null)[]>([])
  /** Files that could not be read are kept, since one more file or one answer may be all that they lack. */
  failure = $state.raw<(ImportFailure & { readonly sources?: Sources }) | null>(null)
  /** What the worker is doing. */
  busy = $state<string | null>(null)
  /** The draft that a reload would bring back. */
  saved = $state.raw<WorldDraft | null>(null)

  /** Takes up the world that an earlier visit left unfinished. */
  async reopen(): Promise<void> {
    const left = await loadDraft().catch(() => null)
    if (this.draft === null && this.past.length === 0) this.draft = this.saved = left
  }

  get sources(): Sources {
    return this.failure?.sources ?? this.draft?.sources ?? NO_SOURCES
  }

  /** Returns whether the edit was made. */
  edit(change: Edit): boolean {
    if (!this.draft) return false
    try {
      this.#record({ ...this.draft, world: change(this.draft.world), edited: true })
      return true
    } catch (error) {
      this.refuse(messageOf(error))
      return false
    }
  }

  refuse(problem: string): void {
    this.failure = failureOf(problem)
  }

  setPicture(picture: Picture | null): void {
    if (this.draft) this.#record({ ...this.draft, picture })
  }

  undo(): void {
    if (this.past.length === 0) return
    this.future = [...this.future, this.draft]
    this.#take(this.past.at(-1) ?? null)
    this.past = this.past.slice(0, -1)
    this.failure = null
  }

  redo(): void {
    if (this.future.length === 0) return
    this.past = [...this.past, this.draft]
    this.#take(this.future.at(-1) ?? null)
    this.future = this.future.slice(0, -1)
    this.failure = null
  }

  /** A file takes the place of an earlier one of the same name. */
  async add(files: readonly File[]): Promise<void> {
    const oversized = files.find(({ size }) => size > MAX_FILE_BYTES)
    if (oversized) return this.refuse(`${oversized.name} is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`)
    const kept = this.sources.files.filter((old) => !files.some(({ name }) => name === old.name))
    if (sum([...kept, ...files], ({ size }) => size) > LIMITS.importBytes)
      return this.refuse(`Together, the files are larger than the limit of ${LIMITS.importBytes / 2 ** 20} MB.`)
    await this.work('Reading…', async () =>
      this.#read({ ...this.sources, files: [...kept, ...(await Promise.all(files.map(copyOf)))] }),
    )
  }

  async remove(file: File): Promise<void> {
    const files = this.sources.files.filter((other) => other !== file)
    if (files.length > 0) await this.#read({ ...this.sources, files })
    else if (this.failure?.sources) this.failure = null
    else this.close()
  }

  answer({ columns = [], names = [] }: ImportChoices): Promise<void> {
    const { files, choices } = this.sources
    return this.#read({
      files,
      choices: { columns: [...(choices.columns ?? []), ...columns], names: [...(choices.names ?? []), ...names] },
    })
  }

  readAgain(): Promise<void> {
    return this.#read(this.sources)
  }

  generate(seed: string, provinces: number): Promise<void> {
    return this.work('Raising the land…', async () =>
      this.#begin(await inWorker((worker) => worker.generate(seed, provinces))),
    )
  }

  startBlank(): void {
    this.#begin(worldOf({ provinces: {}, regents: {} }))
  }

  scatter(world: World, seed: string): Promise<void> {
    return this.work('Scattering holdings…', async () => {
      const scattered = await inWorker((worker) => worker.scatter(world, seed))
      this.edit(() => scattered)
    })
  }

  close(): void {
    this.#record(null)
  }

  #read(sources: Sources): Promise<void> {
    return this.work('Reading…', async () => {
      const result = await inWorker(async (worker) => worker.read(sources.files, sources.choices)).catch(
        (error: unknown) => failureOf(messageOf(error)),
      )
      if ('problems' in result) this.failure = { ...result, sources }
      else this.#record({ ...result, picture: this.draft?.picture ?? null, sources, edited: false })
    })
  }

  #begin(world: World): void {
    this.#record({ world, picture: null, sources: NO_SOURCES, report: null, edited: false })
  }

  #record(draft: WorldDraft | null): void {
    this.past = [...this.past.slice(1 - MOST_UNDOS), this.draft]
    this.future = []
    this.#take(draft)
    this.failure = null
  }

  /** If the browser will not store it, `saved` falls behind, and the page asks before it is left. */
  #take(draft: WorldDraft | null): void {
    this.draft = draft
    saveDraft(draft).then(
      () => (this.saved = draft),
      () => undefined,
    )
  }

  async work(doing: string, job: () => Promise<void>): Promise<void> {
    this.busy = doing
    try {
      await job()
    } catch (error) {
      this.refuse(messageOf(error))
    } finally {
      this.busy = null
    }
  }
}
