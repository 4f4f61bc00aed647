import { LIMITS } from '@leyline/protocol'
import { MAX_FILE_BYTES, type ImportChoices } from '@leyline/scenario'
import { sum } from 'd3-array'
import { explanationOf, newRequestKey } from '../shell/server.ts'
import type { WorldDraft, Picture, Renamed, Sources } from './draft.ts'
import { withAnswers, withFiles, withoutRefused } from './model/sources.ts'
import type { ImportFailure } from './requests.ts'
import type { Edit } from './model/edits.ts'
import { renameProvince, renameRegent } from './model/renaming.ts'
import { withRenaming } from './model/rereading.ts'
import { emptyWorld, withFullWar, type EditedWorld } from './model/world.ts'
import { SavedDraft, type ShelvedDraft } from './saved-draft.ts'
import { inWorker } from './worker-client.ts'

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
  /** Resolves when that is done. */
  working = Promise.resolve()
  /** The draft that a reload would bring back. */
  saved = $state.raw<WorldDraft | null>(null)
  /** The draft that was last saved to a file. */
  exported = $state.raw<WorldDraft | null>(null)

  readonly #shelf: SavedDraft

  /** `shelf` is the name under which the browser keeps its drafts. */
  constructor(shelf = 'world') {
    this.#shelf = new SavedDraft(shelf, (draft) => {
      this.#keepForUndo()
      this.draft = this.saved = draft
    })
  }

  shelved(): Promise<ShelvedDraft[]> {
    return this.#shelf.all().catch(() => [])
  }

  /** Takes up a world that was left unfinished: the one of this name, or else this tab's own. */
  async resume(name?: string): Promise<void> {
    const left = await this.#shelf.find(name).catch(() => undefined)
    if (!left || this.draft) return
    this.#shelf.hold(left)
    this.draft = this.saved = left.draft
    this.past = this.future = []
  }

  /** The draft to found, once its key will outlive a reload. With `afresh`, it founds another campaign than it did before. */
  async toFound(draft: WorldDraft, afresh: boolean): Promise<WorldDraft> {
    const keyed = (this.draft = afresh ? { ...draft, key: newRequestKey() } : draft)
    await this.#shelf.save(keyed).catch(() => undefined)
    return keyed
  }

  /** Forgets a world that has become a campaign. */
  async finish(): Promise<void> {
    await this.#shelf.remove('founded').catch(() => undefined)
    this.draft = this.failure = null
    this.past = this.future = []
  }

  get sources(): Sources {
    return this.failure?.sources ?? this.draft?.sources ?? NO_SOURCES
  }

  /** Returns whether the edit was made. If not, the page says why. */
  edit(change: Edit): boolean {
    const problem = this.attempt(change)
    if (problem) this.refuse(problem)
    return !problem
  }

  /** Returns why the edit was not made, for the field that asked for it to show. */
  attempt(change: Edit, also?: Partial<WorldDraft>): string | undefined {
    try {
      if (this.draft) this.record({ ...this.draft, ...also, world: change(this.draft.world), edited: true })
      return undefined
    } catch (error) {
      return explanationOf(error)
    }
  }

  rename(kind: keyof Renamed, from: string, to: string): string | undefined {
    const rename = kind === 'provinces' ? renameProvince : renameRegent
    return this.attempt(rename(from, to), { renamed: withRenaming(this.draft?.renamed, kind, from, to) })
  }

  refuse(problem: string): void {
    this.failure = failureOf(problem)
  }

  setPicture(picture: Picture | null): void {
    if (this.draft) this.record({ ...this.draft, picture })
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
      this.read(withFiles(this.sources, [...kept, ...(await Promise.all(files.map(copyOf)))])),
    )
  }

  async remove(file: File): Promise<void> {
    const files = this.sources.files.filter((other) => other !== file)
    if (files.length > 0) await this.read(withFiles(this.sources, files))
    else if (this.failure?.sources) this.failure = null
    else if (this.draft?.edited || this.draft?.ground) await this.read({ files, choices: {} })
    else this.close()
  }

  answer(choices: ImportChoices): Promise<void> {
    return this.read(withAnswers(this.sources, choices))
  }

  /** Takes back what was said of a name. */
  unmatch(name: string): Promise<void> {
    const { files, choices } = this.sources
    return this.read({ files, choices: { ...choices, names: choices.names?.filter((old) => old.name !== name) } })
  }

  readAgain(): Promise<void> {
    return this.read(this.sources)
  }

  generate(seed: string, provinces: number, edition?: string): Promise<void> {
    return this.work('Raising the land…', async () =>
      this.#begin(await inWorker((worker) => worker.generate(seed, provinces, edition))),
    )
  }

  startBlank(): void {
    this.#begin(emptyWorld())
  }

  scatter(world: EditedWorld, seed: string): Promise<void> {
    return this.work('Scattering holdings…', async () => {
      const scattered = await inWorker((worker) => worker.scatter(world, seed))
      this.edit(() => scattered)
    })
  }

  close(): void {
    this.record(null)
  }

  /** A new file that is refused is set aside with its reason, and the others are read without it. */
  protected read(sources: Sources): Promise<void> {
    return this.work('Reading…', async () => {
      const failures: ImportFailure[] = []
      let rest: Sources | undefined = sources
      while (rest) {
        const failure = await this.takeIn(rest)
        if (!failure) break
        failures.push(failure)
        rest = withoutRefused(rest, failure, this.draft?.sources ?? NO_SOURCES)
      }
      if (failures.length === 0) return
      const problems = failures
        .flatMap((failure) => failure.problems)
        .filter((each, at, all) => all.indexOf(each) === at)
      this.failure = { problems, unknownColumns: failures.flatMap(({ unknownColumns }) => unknownColumns), sources }
    })
  }

  /** Makes the draft what these files say, or returns why it cannot be. */
  protected async takeIn(sources: Sources): Promise<ImportFailure | undefined> {
    const work = this.draft
    const result = await inWorker(async (worker) => worker.read(work, sources)).catch((error: unknown) =>
      failureOf(explanationOf(error)),
    )
    if ('problems' in result) return result
    if (this.draft !== work) return this.takeIn(sources)
    this.record({ key: newRequestKey(), picture: null, ...work, ...result })
    return undefined
  }

  #begin(world: EditedWorld): void {
    this.record({
      key: newRequestKey(),
      world: withFullWar(world),
      picture: null,
      sources: NO_SOURCES,
      report: null,
      edited: false,
    })
  }

  #keepForUndo(): void {
    this.past = [...this.past.slice(1 - MOST_UNDOS), this.draft]
    this.future = []
  }

  protected record(draft: WorldDraft | null): void {
    this.#keepForUndo()
    this.#take(draft)
    this.failure = null
  }

  /** If the browser will not store it, `saved` falls behind, and the page asks before it is left. */
  #take(draft: WorldDraft | null): void {
    this.draft = draft
    this.#shelf.save(draft).then(
      () => (this.saved = draft),
      () => undefined,
    )
  }

  work(doing: string, job: () => Promise<void>): Promise<void> {
    this.busy = doing
    return (this.working = job()
      .catch((error: unknown) => this.refuse(explanationOf(error)))
      .finally(() => (this.busy = null)))
  }
}
