import type { Modifier } from '../../kernel/dice/check.ts'
import type { RegentId } from '../../kernel/ids.ts'
import type { Province } from '../../world/province.ts'
import { atLevel, type Ruleset, type UnitFigures } from '../../world/ruleset/ruleset.ts'
import { figuresOfUnit, isVeteran, strengthOf, type Unit } from '../../world/unit.ts'

export const BATTLE_DIE = 6

export interface Fighter extends Unit {
  readonly owner: RegentId
  /** Not its owner, while it is subverted. */
  readonly fightsFor: RegentId
  /** It has just come ashore. */
  readonly isLanding: boolean
}

/** One side of a battle. */
export interface Host {
  /** The regent whose battle it is, and then his allies. */
  readonly regents: readonly [RegentId, ...RegentId[]]
  readonly units: readonly Fighter[]
  readonly walled: boolean
  readonly commanded: boolean
}

export function hasWalls({ ruler, castle, holdings }: Province, regent: RegentId): boolean {
  return (ruler === regent && castle > 0) || holdings.some((held) => held.regent === regent && held.fortified > 0)
}

function charmed({ charms = [] }: Unit, figure: 'attack' | 'guard'): number {
  return charms.reduce((sum, charm) => sum + charm[figure], 0)
}

function counting(modifiers: readonly Modifier[]): Modifier[] {
  return modifiers.filter(({ amount }) => amount !== 0)
}

/** What every unit of a host adds to its roll. */
export function modifiersOf(ruleset: Ruleset, own: Host, enemy: Host): Modifier[] {
  const { strengthPerStep, mostSteps, archers, cavalry, walls } = ruleset.battle
  const has = ({ units }: Host, trait: UnitFigures['traits'][number]): boolean =>
    units.some((unit) => figuresOfUnit(ruleset, unit).traits.includes(trait))
  const steps = Math.trunc((strengthOf(ruleset, own.units) - strengthOf(ruleset, enemy.units)) / strengthPerStep)
  const fury = enemy.units.reduce((sum, unit) => sum + charmed(unit, 'attack'), 0) / Math.max(1, enemy.units.length)
  const onFoot = !has(own, 'cavalry')
  return counting([
    { label: 'strength', amount: Math.max(-mostSteps, Math.min(mostSteps, steps)) },
    { label: 'enemy archers', amount: onFoot && has(enemy, 'archers') ? -archers : 0 },
    { label: 'enemy cavalry', amount: onFoot && !has(own, 'pikes') && has(enemy, 'cavalry') ? -cavalry : 0 },
    { label: 'enemy spells', amount: -Math.round(fury) },
    { label: 'walls', amount: own.walled ? walls : 0 },
    { label: 'commander', amount: own.commanded ? ruleset.war.commander : 0 },
  ])
}

/** What one unit adds besides. */
export function ownModifiersOf(ruleset: Ruleset, unit: Fighter): Modifier[] {
  return counting([
    { label: 'blessing', amount: unit.blessed ? ruleset.battle.blessing : 0 },
    { label: 'spells', amount: charmed(unit, 'guard') },
    { label: 'veteran', amount: isVeteran(ruleset, unit) ? ruleset.war.veteran : 0 },
    { label: 'landing', amount: unit.isLanding ? -ruleset.war.landing : 0 },
  ])
}

export function healthAfter({ battle }: Ruleset, { health }: Unit, total: number): number {
  return Math.max(0, health - atLevel(battle.losses, total))
}
