import { isSame } from '@leyline/rules/kernel'
import type { ImportChoices } from '@leyline/scenario'
import type { Sources } from '../draft.ts'
import type { ImportFailure } from '../requests.ts'
import { distinct } from './renaming.ts'

const LAYERED = /\.(svg|html?|(topo)?json)$/i

/** The choice of layers goes with the map that it was made for. */
export function withFiles({ files: before, choices }: Sources, files: readonly File[]): Sources {
  const isMapGone = before.some((file) => LAYERED.test(file.name) && !files.includes(file))
  return { files, choices: isMapGone ? { ...choices, layers: undefined } : choices }
}

/** An answer takes the place of any earlier one to the same question. */
export function withAnswers(
  { files, choices }: Sources,
  { columns = [], names = [], ...rest }: ImportChoices,
): Sources {
  return {
    files,
    choices: {
      ...choices,
      ...rest,
      columns: distinct([...(choices.columns ?? []), ...columns], ({ table, column }) =>
        JSON.stringify([table, column]),
      ),
      names: distinct([...(choices.names ?? []), ...names], ({ name }) => name),
    },
  }
}

/** A file that has been to the worker and back is a copy. */
function isSameFile(a: File, b: File): boolean {
  return a.name === b.name && a.size === b.size && a.lastModified === b.lastModified
}

/** The files without the new one that a refusal names. Undefined if it names none, or nothing new is left to read. */
export function withoutRefused(sources: Sources, { problems }: ImportFailure, accepted: Sources): Sources | undefined {
  const [problem = ''] = problems
  const added = sources.files.filter((file) => !accepted.files.some((old) => isSameFile(old, file)))
  const named = added.filter(({ name }) => problem.includes(name)).sort((a, b) => a.name.length - b.name.length)
  const refused = named.findLast(({ name }) => problem.startsWith(name)) ?? named.at(-1)
  if (!refused) return undefined
  // An earlier file of its name stays.
  const files = sources.files.flatMap((file) =>
    file === refused ? accepted.files.filter(({ name }) => name === file.name) : file,
  )
  const isNews = added.length > 1 || files.length < accepted.files.length || !isSame(sources.choices, accepted.choices)
  return files.length > 0 && isNews ? { ...sources, files } : undefined
}
