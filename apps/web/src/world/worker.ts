import '../shell/configure-zod.ts'
import { editionOf, EDITIONS } from '@leyline/rules/editions'
import { readScenario, ScenarioError, totalsOf, type Totals } from '@leyline/scenario'
import { expose } from 'comlink'
import type { Sources, WorldDraft } from './draft.ts'
import { failureFrom, generate, importFiles, scatter, write, type ImportFailure } from './requests.ts'
import { gapsIn } from './model/gaps.ts'
import { reread, type ImportedWork } from './model/rereading.ts'
import { scenarioFrom, worldOf, type EditedWorld } from './model/world.ts'

// The web worker that checks a world, and packs and unpacks it for the server, so that the page never freezes.

export interface WorldCheck {
  readonly totals: Totals
  readonly warnings: readonly string[]
  /** Figures that look like another edition's. */
  readonly doubts: readonly string[]
  readonly gaps: readonly string[]
  /** Why no campaign can be founded on the world as it stands. */
  readonly problems: readonly string[]
}

/** Doubts about the edition are shown beside its choice, for as long as they hold. */
function withoutDoubts(work: ImportedWork): ImportedWork {
  const { report, world } = work
  const regents = readScenario(scenarioFrom(world)).setup.regents
  const doubts = EDITIONS.flatMap((edition) => edition.doubts(regents))
  return {
    ...work,
    report: report && { ...report, warnings: report.warnings.filter((warning) => !doubts.includes(warning)) },
  }
}

const jobs = {
  /** An error loses its fields between threads, so a refusal crosses as a value. */
  async read(work: WorldDraft | null, sources: Sources): Promise<ImportedWork | ImportFailure> {
    try {
      return withoutDoubts(await reread(work, sources, importFiles))
    } catch (error) {
      return failureFrom(error)
    }
  },

  async generate(seed: string, provinces: number, edition?: string): Promise<EditedWorld> {
    return worldOf(await generate({ seed, provinces, edition }))
  },

  async scatter(world: EditedWorld, seed: string): Promise<EditedWorld> {
    return worldOf(await scatter(scenarioFrom(world), seed))
  },

  check(world: EditedWorld): WorldCheck {
    const scenario = scenarioFrom(world)
    const totals = totalsOf(scenario)
    try {
      const { setup, warnings } = readScenario(scenario)
      const doubts = editionOf(world).doubts(setup.regents)
      return {
        totals,
        doubts,
        warnings: warnings.filter((warning) => !doubts.includes(warning)),
        gaps: gapsIn(world),
        problems: [],
      }
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error
      return { totals, warnings: [], doubts: [], gaps: [], problems: error.problems }
    }
  },

  write,
}

export type WorldWorker = typeof jobs

expose(jobs)
