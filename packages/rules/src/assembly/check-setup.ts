import { counted, spaced } from '../kernel/words.ts'
import { roomFor, typesAmong, type Province } from '../world/province.ts'
import { figuresOfTerrain, type Ruleset } from '../world/ruleset/ruleset.ts'
import type { WorldSetup } from './setup.ts'

/** The limits that a province breaks, each as a sentence that starts with its name. */
function limitsBrokenBy(province: Province, ruleset: Ruleset): string[] {
  const { id, level, magic, terrain } = province
  const { highestLevel } = figuresOfTerrain(ruleset, terrain)
  const overgrown =
    level > highestLevel ? [`${id} is of level ${level}, and ${spaced(terrain)} allows at most ${highestLevel}.`] : []
  const crowded = typesAmong(province.holdings).filter((type) => roomFor(province, type) < 0).map((type) => {
    const [limit, name] = type === 'source' ? [magic, 'magic'] : [level, 'level']
    return `${id} has ${counted(limit - roomFor(province, type), 'level')} of ${type} holdings, and its ${name} is ${limit}.`
  })
  return [...overgrown, ...crowded]
}

/** Real tables break the rules' limits. Such figures are kept with these warnings, and play only refuses to make them worse. */
export function checkSetup({ provinces, ancientLines, ruleset }: WorldSetup): string[] {
  const magic = new Map(provinces.map((province) => [province.id, province.magic]))
  const least = ruleset.ley.ancientMagic
  const weak = ancientLines
    .filter(({ path }) => (magic.get(path[0] ?? '') ?? 0) < least)
    .map(({ name, path }) => `${path[0] ?? ''} starts the ancient line ${name}, and its magic is below ${least}.`)
  return [...provinces.flatMap((province) => limitsBrokenBy(province, ruleset)), ...weak]
}
