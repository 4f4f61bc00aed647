import {
  HOMEBREW_SECTIONS,
  homebrewPatchSchema,
  mistakeText,
  type Homebrew,
  type HomebrewPatch,
} from '@leyline/rules/homebrew'
import { isMapping } from '@leyline/rules/kernel'
import { parseScenarioText, ScenarioError } from '@leyline/scenario'

const MOST_MEGABYTES = 5

/** It is a scenario with nothing else in it, so it can also be dropped on a new world. */
export function homebrewFile(name: string, homebrew: Homebrew): File {
  return new File([JSON.stringify({ homebrew }, null, 2)], `${name} homebrew.json`)
}

/** What a file adds: one that was saved here, any scenario with homebrew, or the sections alone. */
export async function patchIn(file: File): Promise<HomebrewPatch> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new ScenarioError(`${file.name} is larger than the limit of ${MOST_MEGABYTES} MB.`)
  const data = parseScenarioText(await file.text(), file.name)
  const written = isMapping(data) ? (data.homebrew ?? data) : {}
  if (!isMapping(written) || !['disable', ...HOMEBREW_SECTIONS].some((section) => section in written))
    throw new ScenarioError(`${file.name} has no homebrew in it.`)
  const { data: patch, error } = homebrewPatchSchema.safeParse(written)
  if (error) throw new ScenarioError(`${file.name}: ${error.issues.slice(0, 3).map(mistakeText).join(' ')}`)
  return patch
}
