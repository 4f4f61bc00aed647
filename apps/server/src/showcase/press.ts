import type { State } from '@leyline/campaign'
import { regentColours } from '@leyline/chart'
import type { TintedLand } from '@leyline/chart/picture'
import type { Paper } from '@leyline/history'
import { SPECTATOR } from '@leyline/rules/kernel'
import { gazetteEditsOf } from '@leyline/rules/story'
import { hashOf, type Store } from '@leyline/store'
import { LRUCache } from 'lru-cache'
import { ViewerCheckpoints } from '../campaign/views/checkpoints.ts'
import { streamPages } from '../campaign/views/stream-pages.ts'
import type { JobRunner } from '../founding/job-runner.ts'
import type { Excerpt } from '../founding/jobs.ts'
import type { Spectacle } from './spectating.ts'

const MOST_KEPT = 200

function landsOf({ provinces, regents }: State): TintedLand[] {
  const colours = regentColours(regents.values())
  return [...provinces.values()].map(({ id, realm, at, shape, borders, ruler }) => {
    return { id, realm, at, shape, borders, colour: (ruler === null ? null : colours.get(ruler)) ?? null }
  })
}

const versions = new WeakMap<State['provinces'], { regents: State['regents']; version: string }>()

/** Changes only when the picture of the map does. Null for a campaign with no map. */
export function pictureVersion(state: State): string | null {
  const { provinces, regents } = state
  if (provinces.isEmpty()) return null
  const known = versions.get(provinces)
  if (known?.regents === regents) return known.version
  const version = hashOf(JSON.stringify(landsOf(state))).slice(0, 16)
  versions.set(provinces, { regents, version })
  return version
}

/** Made once however many ask at the same time, and again only after a failure. */
function kept<T>(cache: LRUCache<string, Promise<T>>, key: string, make: () => Promise<T>): Promise<T> {
  const known = cache.get(key)
  if (known) return known
  const making = make()
  cache.set(key, making)
  making.catch(() => cache.delete(key))
  return making
}

/** Draws maps and prints gazettes. Both grow with the campaign, so each is made in a worker, and kept until it changes. */
export class Press {
  readonly #store: Store
  readonly #jobs: JobRunner
  readonly #pictures = new LRUCache<string, Promise<Uint8Array>>({ max: MOST_KEPT })
  readonly #gazettes = new LRUCache<string, Promise<Paper>>({ max: MOST_KEPT })

  constructor(store: Store, jobs: JobRunner) {
    this.#store = store
    this.#jobs = jobs
  }

  /** A PNG, unless the campaign has no map. */
  async picture({ state }: Spectacle): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const version = pictureVersion(state)
    if (version === null) return undefined
    return new Uint8Array(await kept(this.#pictures, version, () => this.#jobs.run('picture', landsOf(state))))
  }

  /** It is printed afresh with each phase, and when the referee edits it. */
  gazette(spectacle: Spectacle): Promise<Paper> {
    const { name, calendar, epoch, now, ended, story } = spectacle.state
    const edits = [now.turn - 1, now.turn].map((turn) => gazetteEditsOf(story, turn).revision)
    const key = JSON.stringify([spectacle.id, spectacle.delay, name, calendar, epoch, now, ended, edits])
    return kept(this.#gazettes, key, async () => this.#jobs.run('gazette', await this.#streamOf(spectacle)))
  }

  /** From before last season began. */
  async #streamOf({ id, length, state }: Spectacle): Promise<Excerpt> {
    const { stored } = new ViewerCheckpoints(this.#store, id, SPECTATOR)
    const head = (await stored.heads()).findLast(({ n, turn }) => n < length && turn < state.now.turn)
    const checkpoint = head && {
      body: String((await stored.use(head, 'body')).json),
      ground: String((await stored.use(head, 'ground')).json),
    }
    const [start, bodies] = [head?.n ?? 0, [] as string[]]
    for await (const page of streamPages(this.#store, id, SPECTATOR, start, length))
      bodies.push(...page.map(({ body }) => body))
    return { start, checkpoint, bodies }
  }
}
