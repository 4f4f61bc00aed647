import type { Pairing } from '../../kernel/pairing.ts'
import { amendUnits } from '../../features/amendments/units.ts'
import { setStory, type StorySetup, type WordsOnSubject } from '../../features/story/setup.ts'
import type { Regent } from '../../world/regent.ts'
import { subjectKey } from '../../world/story.ts'
import type { Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'

/** Those of a setup's writings that are about units, by the unit. */
function writingsOnUnits(regents: readonly Regent[], story?: StorySetup): [Unit, WordsOnSubject | undefined][] {
  const writings = new Map(story?.writings.map((writing) => [subjectKey(writing.about), writing]))
  return regents.flatMap(({ id: regent, units }) =>
    units.map((unit): [Unit, WordsOnSubject | undefined] => [
      unit,
      writings.get(subjectKey({ kind: 'unit', regent, unit: unit.id })),
    ]),
  )
}

/** The two go together, since a unit is known by its name, and its page by its id. */
export function amendArmiesAndStory(
  world: World,
  { pairs }: Pairing<Regent>,
  before: StorySetup | undefined,
  after: StorySetup | undefined,
): void {
  const [were, are] = [pairs.flatMap(({ was }) => was ?? []), pairs.map(({ is }) => is)]
  const writings = new Map([...writingsOnUnits(were, before), ...writingsOnUnits(are, after)])
  const wordsOn = (unit: Unit): string => JSON.stringify({ ...writings.get(unit), about: null })
  const ids = new Map(pairs.map((pair) => [pair.is.id, amendUnits(world, pair, wordsOn)]))
  if (!after) return
  const placed = after.writings.map(({ about, ...words }) => ({
    ...words,
    about: about.kind === 'unit' ? { ...about, unit: ids.get(about.regent)?.get(about.unit) ?? about.unit } : about,
  }))
  setStory(world, { ...after, writings: placed })
}
