import type { Modifier } from '../../kernel/dice/check.ts'
import type { Regent } from '../../world/regent.ts'
import { Sight } from '../../world/sight.ts'
import { formulasOf } from './figures.ts'

/** The skills whose ranks are added up for the regency of each kind. */
export const RATED_BY = {
  province: ['diplomacy', 'warcraft'],
  law: ['lead', 'warcraft'],
  temple: ['religion', 'lead'],
  guild: ['appraise', 'bluff', 'craft', 'diplomacy', 'gather-information', 'intimidate', 'profession', 'sense-motive'],
  source: ['arcana', 'nature'],
} as const

export type RatedKind = keyof typeof RATED_BY

/** Of several crafts or professions, the best counts. */
function ranksIn({ skills }: Regent, skill: string): number {
  const fitting = Object.entries(skills).filter(([name]) => name === skill || name.startsWith(`${skill}-`))
  return Math.max(0, ...fitting.map(([, ranks]) => ranks ?? 0))
}

export function ratingOf({ me, ruleset }: Sight, kind: RatedKind): number {
  if (kind === 'temple' && me.caster?.kind !== 'divine') return 0
  if (kind === 'source' && me.caster?.kind !== 'arcane') return 0
  const ranks = RATED_BY[kind].reduce((sum, skill) => sum + ranksIn(me, skill), 0)
  return kind === 'guild' ? Math.floor(ranks / Math.max(1, formulasOf(ruleset).regency.guildSkillsDivisor)) : ranks
}

export function skillBonus({ me, ruleset }: Sight, skill: string): Modifier {
  return {
    label: `skill (${skill})`,
    amount: Math.floor(ranksIn(me, skill) / Math.max(1, formulasOf(ruleset).ranksPerBonus)),
  }
}

/** Enough to draw full regency from land and law, and from the holdings of the regent's calling. */
export function usualSkillsOf({ caster, thief }: Pick<Regent, 'caster' | 'thief'>): Regent['skills'] {
  const calling = caster && RATED_BY[caster.kind === 'divine' ? 'temple' : 'source']
  const skills = [
    'administrate',
    ...RATED_BY.province,
    ...RATED_BY.law,
    ...(calling ?? []),
    ...(thief ? RATED_BY.guild : []),
  ]
  return Object.fromEntries(skills.map((skill) => [skill, 5]))
}
