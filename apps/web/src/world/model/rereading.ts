import type { ImportResult, Scenario } from '@leyline/scenario'
import type { ImportReport, Renamed, Sources, WorldDraft } from '../draft.ts'
import { mergeWorlds, narrowed } from './merge.ts'
import { afterProvinces, afterRegents, type Renaming } from './renaming.ts'
import { emptyWorld, scenarioFrom, withFullWar, worldOf, type EditedWorld } from './world.ts'

export type Importer = (sources: Sources, onto: Scenario) => Promise<ImportResult>

export type ImportedWork = Pick<WorldDraft, 'world' | 'sources' | 'report' | 'ground' | 'renamed' | 'edited'>

const NOTHING_RENAMED: Renamed = { provinces: [], regents: [] }

/** Notes a new name, so that the files' own still finds its province or regent. */
export function withRenaming(renamed = NOTHING_RENAMED, kind: keyof Renamed, from: string, to: string): Renamed {
  const [first = from] = renamed[kind].find(([, latest]) => latest === from) ?? []
  // The name may have passed to one that was added by hand, of which the files know nothing.
  if (renamed[kind].some(([earliest, latest]) => earliest === first && latest !== from)) return renamed
  return { ...renamed, [kind]: [...renamed[kind].filter(([earliest]) => earliest !== first), [first, to]] }
}

function renamingBy(pairs: Renamed['provinces']): Renaming {
  const names = new Map(pairs)
  return (id) => names.get(id) ?? id
}

function idsIn(all: readonly { id: string }[]): Set<string> {
  return new Set(all.map(({ id }) => id))
}

function lacking<T extends { id: string }>(all: readonly T[], ...others: (readonly T[])[]): T[] {
  const ids = idsIn(others.flat())
  return all.filter(({ id }) => !ids.has(id))
}

function joined(world: EditedWorld, { provinces, regents }: EditedWorld): EditedWorld {
  return { ...world, provinces: [...world.provinces, ...provinces], regents: [...world.regents, ...regents] }
}

async function readOver(
  ground: EditedWorld,
  sources: Sources,
  read: Importer,
): Promise<{ world: EditedWorld; report: ImportReport | null }> {
  if (sources.files.length === 0) return { world: ground, report: null }
  // A world that nobody has named takes its name from the files.
  const { name, ...unnamed } = scenarioFrom(ground)
  const { scenario, ...report } = await read(sources, name === emptyWorld().name ? unnamed : { ...unnamed, name })
  // A scenario that names no kind of war keeps the one that it was written for.
  const world = worldOf(scenario)
  return { world: report.fromScenario ? world : withFullWar(world), report }
}

/**
 * Changes the files or the answers under the work so far. The files are read as they were and as they are to be, over the
 * world that was there before them, and only the difference is made in the work.
 */
export async function reread(work: WorldDraft | null, sources: Sources, read: Importer): Promise<ImportedWork> {
  if (!work || work.sources.files.length === 0) {
    const ground = work && scenarioFrom(work.world)
    return {
      ...(await readOver(work?.world ?? emptyWorld(), sources, read)),
      sources,
      ground,
      renamed: NOTHING_RENAMED,
      edited: false,
    }
  }
  const ground = work.ground ? worldOf(work.ground) : emptyWorld()
  if (!work.edited) return { ...(await readOver(ground, sources, read)), sources, edited: false }

  const { world: earlier } = await readOver(ground, work.sources, read)
  const [provinceIds, regentIds] = [idsIn(earlier.provinces), idsIn(earlier.regents)]
  const renamed = {
    provinces: work.renamed?.provinces.filter(([first]) => provinceIds.has(first)) ?? [],
    regents: work.renamed?.regents.filter(([first]) => regentIds.has(first)) ?? [],
  }
  const asRenamed = (world: EditedWorld): EditedWorld =>
    afterRegents(afterProvinces(world, renamingBy(renamed.provinces)), renamingBy(renamed.regents))
  const before = asRenamed(earlier)
  // What was added by hand joins the ground, so that the files can name it.
  const added = narrowed(work.world, {
    provinces: lacking(work.world.provinces, before.provinces, earlier.provinces),
    regents: lacking(work.world.regents, before.regents, earlier.regents),
  })
  const widened = joined(ground, added)
  const firstNames = new Map(renamed.provinces.map(([first, latest]) => [latest, first]))
  const names = [
    ...(sources.choices.names ?? []).map(({ name, match }) => ({
      name,
      match: match === null || provinceIds.has(match) ? match : (firstNames.get(match) ?? match),
    })),
    ...[...firstNames].filter(([name]) => !provinceIds.has(name)).map(([name, match]) => ({ name, match })),
  ]
  const answered = {
    ...sources,
    choices: { ...sources.choices, names: [...new Map(names.map((each) => [each.name, each])).values()] },
  }
  const after = await readOver(widened, answered, read)
  const { world, kept } = mergeWorlds(joined(before, added), work.world, asRenamed(after.world))
  const notes = kept.map((place) => `${place}: the files say otherwise, and your own change was kept.`)
  const report = after.report && { ...after.report, warnings: [...notes, ...after.report.warnings] }
  return { world, sources: answered, report, ground: scenarioFrom(widened), renamed, edited: true }
}
