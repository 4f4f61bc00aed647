import '../shell/configure-zod.ts'
import {
  readScenario,
  ScenarioError,
  totalsOf,
  type ImportChoices,
  type ImportResult,
  type Totals,
} from '@leyline/scenario'
import { expose } from 'comlink'
import { generate, importFiles, scatter, write, type ImportFailure } from './requests.ts'
import { scenarioFrom, worldOf, type World } from './model/world.ts'

// The web worker that checks a world, and packs and unpacks it for the server, so that the page never freezes.

export type ImportReport = Omit<ImportResult, 'scenario'>

export interface WorldCheck {
  readonly totals: Totals
  readonly warnings: readonly string[]
  /** Why no campaign can be founded on the world as it stands. */
  readonly problems: readonly string[]
}

const jobs = {
  async read(
    files: readonly File[],
    choices: ImportChoices,
  ): Promise<{ world: World; report: ImportReport } | ImportFailure> {
    const result = await importFiles(files, choices)
    if ('problems' in result) return result
    const { scenario, ...report } = result
    return { world: worldOf(scenario), report }
  },

  async generate(seed: string, provinces: number): Promise<World> {
    return worldOf(await generate({ seed, provinces }))
  },

  async scatter(world: World, seed: string): Promise<World> {
    return worldOf(await scatter(scenarioFrom(world), seed))
  },

  check(world: World): WorldCheck {
    const scenario = scenarioFrom(world)
    const totals = totalsOf(scenario)
    try {
      return { totals, warnings: readScenario(scenario).warnings, problems: [] }
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error
      return { totals, warnings: [], problems: error.problems }
    }
  },

  write,
}

export type WorldWorker = typeof jobs

expose(jobs)
