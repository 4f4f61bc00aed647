import type { BattleSide } from '@leyline/events'
import { sumOf } from '../../kernel/dice/check.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { groupedBy } from '../../kernel/maps.ts'
import type { BattleResult } from '../../world/review.ts'
import { isFullWar } from '../../world/ruleset/options.ts'
import { strengthOf, type Element } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { changeUnits, keyOf, loseUnits } from './armies.ts'
import { BATTLE_DIE, healthAfter, modifiersOf, ownModifiersOf, type Fighter, type Host } from './hosts.ts'

/** Where and when a battle is fought. */
export interface Battlefield {
  readonly in: ProvinceId
  readonly element: Element
  /** Simple war has no war moves. */
  readonly move?: number | undefined
}

/** A unit as a battle leaves it. */
interface Survivor extends Fighter {
  readonly before: number
  readonly face: number | null
}

/** Each regent rolls for the units that fight for him. */
function endure(world: World, field: Battlefield, own: Host, enemy: Host): Survivor[] {
  const { ruleset } = world.state
  const modifiers = modifiersOf(ruleset, own, enemy)
  return [...groupedBy(own.units, ({ fightsFor }) => fightsFor)].flatMap(([regent, units]) => {
    const fates = units.map((unit) => {
      const place = [field.in, enemy.regents[0], unit.owner, unit.id].join('/')
      const { total: face, roll } = world.roll({ roller: regent, label: 'battle', place }, `d${BATTLE_DIE}`)
      const health = healthAfter(ruleset, unit, face + sumOf(modifiers) + sumOf(ownModifiersOf(ruleset, unit)))
      return { roll, unit: { ...unit, before: unit.health, face, health } }
    })
    world.confide({ type: 'battle-rolled', regent, in: field.in, modifiers, rolls: fates.map(({ roll }) => roll) })
    return fates.map(({ unit }) => unit)
  })
}

function asRuled({ units }: BattleResult, host: Host): Survivor[] {
  const healths = new Map(units.map(({ regent, unit, health }) => [keyOf(regent, unit), health]))
  return host.units.map((unit) => ({
    ...unit,
    before: unit.health,
    face: null,
    health: Math.min(unit.health, healths.get(keyOf(unit.owner, unit.id)) ?? unit.health),
  }))
}

/** The result that the referee has entered for this battle, if any fits it. */
function resultFor(world: World, field: Battlefield, hosts: readonly Host[]): BattleResult | undefined {
  const result = world.state.review.amendments.battles.find(
    ({ in: id, move, atSea }) => id === field.in && move === (field.move ?? 1) && atSea === (field.element === 'sea'),
  )
  const victors = result && hosts.find(({ regents }) => regents.includes(result.victor))
  if (!victors || asRuled(result, victors).every(({ health }) => health === 0)) return undefined
  const present = new Set(hosts.flatMap(({ units }) => units.map(({ owner, id }) => keyOf(owner, id))))
  return result.units.every(({ regent, unit }) => present.has(keyOf(regent, unit))) ? result : undefined
}

function sideOf(world: World, own: Host, enemy: Host, left: readonly Survivor[]): BattleSide {
  const { ruleset, options } = world.state
  const [regent, ...allies] = own.regents
  const side = { regent, before: strengthOf(ruleset, own.units), after: strengthOf(ruleset, left) }
  if (!isFullWar(options) && options.armies === 'public') return { ...side, ...(allies.length > 0 && { allies }) }
  const isRolled = left.some(({ face }) => face !== null)
  const fates = left.map((unit) => ({
    regent: unit.owner,
    unit: unit.id,
    kind: unit.kind,
    army: unit.army ?? null,
    before: unit.before,
    after: unit.health,
    face: unit.face,
    modifiers: isRolled ? ownModifiersOf(ruleset, unit) : [],
  }))
  return { ...side, allies, modifiers: isRolled ? modifiersOf(ruleset, own, enemy) : [], fates }
}

function countLosses(world: World, field: Battlefield, fighters: readonly Survivor[], hasWon: boolean): void {
  const reason = `in the battle ${field.element === 'sea' ? 'off' : 'of'} ${world.where(field.in)}`
  const learns = hasWon && isFullWar(world.state.options)
  const groups = groupedBy(fighters, ({ owner, health, wins = 0 }) =>
    JSON.stringify([owner, health, learns && health > 0 && wins]),
  )
  for (const units of groups.values()) {
    const [{ owner, health, wins = 0 }] = units
    if (health === 0) loseUnits(world, owner, units, reason)
    else changeUnits(world, owner, units, { health, blessed: false, ...(learns && { wins: wins + 1 }) })
  }
}

/** Fights one battle, and gives the side that must leave the field: the weaker, or on a tie the attacker. */
export function fightBattle(world: World, field: Battlefield, attack: Host, defence: Host): Host {
  const result = resultFor(world, field, [attack, defence])
  const leftOf = (own: Host, enemy: Host): Survivor[] =>
    result ? asRuled(result, own) : endure(world, field, own, enemy)
  const [attackLeft, defenceLeft] = [leftOf(attack, defence), leftOf(defence, attack)]
  const attacker = sideOf(world, attack, defence, attackLeft)
  const defender = sideOf(world, defence, attack, defenceLeft)
  const isTaken = result ? attack.regents.includes(result.victor) : attacker.after > defender.after
  const stronger = isTaken ? attacker : defender
  const victor = stronger.after > 0 ? stronger.regent : null

  world.announce({
    type: 'battle-fought',
    in: field.in,
    attacker,
    defender,
    victor,
    ...(field.move && { move: field.move }),
    ...(field.element === 'sea' && { atSea: true }),
    ...(result && { ruled: true }),
  })
  countLosses(world, field, attackLeft, isTaken)
  countLosses(world, field, defenceLeft, !isTaken)
  for (const regent of victor === null ? [] : (isTaken ? attack : defence).regents)
    world.confide({ type: 'victory-won', regent, in: field.in })
  return isTaken ? defence : attack
}
