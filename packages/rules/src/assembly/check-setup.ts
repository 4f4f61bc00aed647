import { editionOf } from '../editions/registry.ts'
import { counted, spaced } from '../kernel/words.ts'
import { roomFor, typesAmong, type Province } from '../world/province.ts'
import { figuresOfTerrain, type Ruleset } from '../world/ruleset/ruleset.ts'
import type { WorldSetup } from './setup.ts'

/** The limits that a province breaks, each as a sentence that starts with its name. */
function limitsBrokenBy(province: Province, ruleset: Ruleset): string[] {
  const { name, level, magic, terrain } = province
  const { highestLevel } = figuresOfTerrain(ruleset, terrain)
  const overgrown =
    level > highestLevel ? [`${name} is of level ${level}, and ${spaced(terrain)} allows at most ${highestLevel}.`] : []
  const crowded = typesAmong(province.holdings)
    .filter((type) => roomFor(province, type) < 0)
    .map((type) => {
      const [limit, figure] = type === 'source' ? [magic, 'magic'] : [level, 'level']
      return `${name} has ${counted(limit - roomFor(province, type), 'level')} of ${type} holdings, and its ${figure} is ${limit}.`
    })
  return [...overgrown, ...crowded]
}

/** Real tables break the rules' limits. Such figures are kept with these warnings, and play only refuses to make them worse. */
export function checkSetup({ provinces, regents, ancientLines, ruleset }: WorldSetup): string[] {
  const byId = new Map(provinces.map((province) => [province.id, province]))
  const least = ruleset.ley.ancientMagic
  const weak = ancientLines.flatMap(({ name, path }) => {
    const start = byId.get(path[0] ?? '')
    return start && start.magic < least
      ? `${start.name} starts the ancient line ${name}, and its magic is below ${least}.`
      : []
  })
  return [
    ...editionOf(ruleset).doubts(regents),
    ...provinces.flatMap((province) => limitsBrokenBy(province, ruleset)),
    ...weak,
  ]
}
