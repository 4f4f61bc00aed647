import { chancesOf, chanceThat } from '../chances.ts'
import type { Druid, DruidSpell, HelperConsent } from './sheet.ts'
import { AID_BONUS, DIFFICULTY_PER_STEP, TIMES, type Aid, type Time } from './tables.ts'

const CRITICAL_MARGIN = 10
const THREE_DICE = chancesOf(3, (face, times) => face * times)

export const OUTCOMES = ['greatest', 'works', 'strained', 'mishap'] as const
export type SpellOutcome = (typeof OUTCOMES)[number]
const END_TIMES: Readonly<Record<SpellOutcome, number>> = { greatest: 0, works: 0, strained: 1, mishap: 2 }

export type CircleCaster = HelperConsent & { readonly id: string }

/** A cast as it stands before the dice. */
export interface Working {
  readonly spell: DruidSpell
  /** The leader first. */
  readonly casters: readonly CircleCaster[]
  readonly intelligence: number
  readonly skill: number
  readonly aid: number
  readonly difficulty: number
}

export function workingOf(
  leader: Druid,
  helpers: readonly CircleCaster[],
  spell: DruidSpell,
  { aids = [], time = spell.time }: { readonly aids?: readonly Aid[]; readonly time?: Time | undefined } = {},
): Working {
  const casters = [leader, ...helpers]
  const sums = spell.skills.map((skill) => casters.reduce((sum, { skills }) => sum + (skills[skill] ?? 0), 0))
  return {
    spell,
    casters,
    intelligence: leader.intelligence,
    skill: Math.min(...sums),
    aid: Math.max(0, ...aids.map((aid) => AID_BONUS[aid])),
    difficulty: spell.difficulty + DIFFICULTY_PER_STEP * (TIMES.indexOf(spell.time) - TIMES.indexOf(time)),
  }
}

export function bonusOf({ intelligence, skill, aid }: Working): number {
  return intelligence + skill + aid
}

export function outcomeOf(working: Working, thrown: number): SpellOutcome {
  const margin = thrown + bonusOf(working) - working.difficulty
  if (margin >= 0) return margin >= CRITICAL_MARGIN ? 'greatest' : 'works'
  return margin > -CRITICAL_MARGIN ? 'strained' : 'mishap'
}

/** The END that falls on the caster in this place. Odd points go one each to those at the head of the list. */
export function shareOf({ end }: DruidSpell, outcome: SpellOutcome, casters: number, place: number): number {
  const cost = end * END_TIMES[outcome]
  return Math.floor(cost / casters) + (place < cost % casters ? 1 : 0)
}

/** END that is lacking comes out of HITS. */
export function isFatal({ end, hits }: Pick<HelperConsent, 'end' | 'hits'>, share: number): boolean {
  return share > end && share - end >= hits
}

export interface WorkingOdds {
  readonly outcomes: Readonly<Record<SpellOutcome, number>>
  /** For each caster, in order. */
  readonly deaths: readonly number[]
  readonly anyDeath: number
}

export function oddsOf(working: Working): WorkingOdds {
  const { spell, casters } = working
  const chance = (holds: (outcome: SpellOutcome) => boolean): number =>
    chanceThat(THREE_DICE, (thrown) => holds(outcomeOf(working, thrown)))
  const kills = casters.map(
    (caster, place) => (outcome: SpellOutcome) => isFatal(caster, shareOf(spell, outcome, casters.length, place)),
  )
  const only = (wanted: SpellOutcome): number => chance((outcome) => outcome === wanted)
  return {
    outcomes: { greatest: only('greatest'), works: only('works'), strained: only('strained'), mishap: only('mishap') },
    deaths: kills.map(chance),
    anyDeath: chance((outcome) => kills.some((isKilledBy) => isKilledBy(outcome))),
  }
}

/** The chance that an aimed rune strikes a defence. */
export function chanceToHit(priest: Druid, spell: DruidSpell, defence: number): number {
  const bonus = bonusOf(workingOf(priest, [], spell))
  return chanceThat(THREE_DICE, (thrown) => thrown + bonus >= defence)
}
