import { z } from 'zod'
import { keyed } from '../../kernel/keyed.ts'
import { HOMEBREW_SECTIONS, type Homebrew, type HomebrewSection } from './homebrew.ts'
import { MOST_OF_A_SECTION } from './homebrew-schema.ts'

const switches = z.array(z.string().max(60)).max(500).optional()
const entries = keyed(z.string().max(200), z.unknown(), 2 * MOST_OF_A_SECTION).optional()

/**
 * A change to homebrew. Each entry takes the place of the one with its key, and `null` removes it. It names only what it
 * changes, so that the changes of two referees add up.
 */
export const homebrewPatchSchema = z.strictObject({
  disable: switches,
  enable: switches,
  ...(Object.fromEntries(HOMEBREW_SECTIONS.map((section) => [section, entries])) as Record<
    HomebrewSection,
    typeof entries
  >),
})

export type HomebrewPatch = z.output<typeof homebrewPatchSchema>

/** The result is as yet unchecked. An entry that is removed takes its switch with it. */
export function patchedHomebrew(homebrew: Homebrew, { disable = [], enable = [], ...patch }: HomebrewPatch): unknown {
  const gone = HOMEBREW_SECTIONS.flatMap((section) =>
    Object.entries(patch[section] ?? {}).flatMap(([key, entry]) => (entry === null ? `${section}.${key}` : [])),
  )
  const sections = HOMEBREW_SECTIONS.map((section) => [
    section,
    Object.fromEntries(
      Object.entries({ ...homebrew[section], ...patch[section] }).filter(([, entry]) => entry !== null),
    ),
  ])
  const switchedOff = [...new Set([...homebrew.disable, ...disable])]
  return { disable: switchedOff.filter((key) => ![...enable, ...gone].includes(key)), ...Object.fromEntries(sections) }
}
