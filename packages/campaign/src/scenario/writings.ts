import { hasOwnName, type StorySetup, type Subject, type WordsOnSubject } from '@leyline/rules/story'
import type { Regent } from '@leyline/rules/world'
import { holdingsOf } from './provinces.ts'
import type { FullScenario } from './schema.ts'
import type { WrittenPage } from './story.ts'

function writing(about: Subject, written: WrittenPage | null | undefined): WordsOnSubject {
  const { name, description, notes } = written ?? {}
  return { about, name: hasOwnName(about) ? null : (name ?? null), description: description ?? '', notes: notes ?? '' }
}

/** A scenario's words, with an entry for every subject, so that an amendment can take words away too. */
export function storyOf(scenario: FullScenario, regents: readonly Regent[]): StorySetup {
  const ofLands = Object.entries(scenario.provinces).flatMap(([id, province]) => [
    writing({ kind: 'province', in: id }, province),
    ...holdingsOf(province).map(({ type, regent, ...written }) =>
      writing({ kind: 'holding', in: id, type, regent }, written),
    ),
  ])
  const ofRegents = regents.flatMap(({ id: regent, units }) => {
    const written = scenario.regents[regent]
    return [
      { ...writing({ kind: 'regent', regent }, written), picture: written?.picture ?? undefined },
      writing({ kind: 'domain', regent }, written?.domain),
      ...units.map(({ id }, index) => writing({ kind: 'unit', regent, unit: id }, written?.units[index])),
    ]
  })
  return {
    calendar: scenario.calendar ?? null,
    writings: [...ofLands, ...ofRegents],
    history: (scenario.history ?? []).map(({ year, season, text }) => ({ year, season: season ?? null, text })),
  }
}
