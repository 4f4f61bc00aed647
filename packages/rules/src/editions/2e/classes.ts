import { CLASSES, type Class } from '../../world/attributes/classes.ts'
import type { Regent } from '../../world/regent.ts'

/** A regent whose classes are not given is taken for what their other figures suggest. */
export function classesOf({ classes, caster, thief }: Pick<Regent, 'classes' | 'caster' | 'thief'>): Class[] {
  const given = CLASSES.filter((name) => classes[name] !== undefined)
  if (given.length > 0) return given
  const casting: Class[] = caster ? [caster.kind === 'arcane' ? 'wizard' : 'priest'] : []
  if (thief) return [...casting, 'thief']
  return caster ? casting : ['fighter']
}

export function isOfClass(regent: Regent, name: Class): boolean {
  return classesOf(regent).includes(name)
}

/** The highest of a regent's levels. */
export function levelOf({ classes, caster }: Regent): number {
  const levels = CLASSES.flatMap((name) => classes[name] ?? [])
  return levels.length > 0 ? Math.max(...levels) : (caster?.level ?? 1)
}
