import type { BattleSide } from '@leyline/events'
import { sumOf, type Modifier } from '../../kernel/dice/check.ts'
import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { unitsIn } from '../../world/armies.ts'
import type { Province } from '../../world/province.ts'
import { atLevel, type Ruleset, type UnitFigures } from '../../world/ruleset/ruleset.ts'
import { figuresOfUnit, strengthOf, type Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { idsOf, loseUnits } from './armies.ts'

interface Fighter extends Unit {
  readonly owner: RegentId
}

interface Host {
  readonly regent: RegentId
  readonly units: readonly Fighter[]
  readonly walled: boolean
}

/** A regent's own units in a province, less those subverted from him and with those that he has subverted. */
function fightersOf(world: World, regent: RegentId, province: ProvinceId): Fighter[] {
  return [...world.state.regents.values()].flatMap((owner) =>
    unitsIn(owner, province)
      .filter(({ obeys }) => (obeys ?? owner.id) === regent)
      .map((unit) => ({ ...unit, owner: owner.id })),
  )
}

function hasWalls({ ruler, castle, holdings }: Province, regent: RegentId): boolean {
  return (ruler === regent && castle > 0) || holdings.some((held) => held.regent === regent && held.fortified > 0)
}

function charmed({ charms = [] }: Unit, figure: 'attack' | 'guard'): number {
  return charms.reduce((sum, charm) => sum + charm[figure], 0)
}

function modifiersOf(ruleset: Ruleset, own: Host, enemy: Host): Modifier[] {
  const { strengthPerStep, mostSteps, archers, cavalry, walls } = ruleset.battle
  const has = ({ units }: Host, trait: UnitFigures['traits'][number]): boolean =>
    units.some((unit) => figuresOfUnit(ruleset, unit).traits.includes(trait))
  const steps = Math.trunc((strengthOf(ruleset, own.units) - strengthOf(ruleset, enemy.units)) / strengthPerStep)
  const fury = enemy.units.reduce((sum, unit) => sum + charmed(unit, 'attack'), 0) / Math.max(1, enemy.units.length)
  const onFoot = !has(own, 'cavalry')
  return [
    { label: 'strength', amount: Math.max(-mostSteps, Math.min(mostSteps, steps)) },
    { label: 'enemy archers', amount: onFoot && has(enemy, 'archers') ? -archers : 0 },
    { label: 'enemy cavalry', amount: onFoot && !has(own, 'pikes') && has(enemy, 'cavalry') ? -cavalry : 0 },
    { label: 'enemy spells', amount: -Math.round(fury) },
    { label: 'walls', amount: own.walled ? walls : 0 },
  ].filter(({ amount }) => amount !== 0)
}

/** Rolls for each unit of a host, and gives the units as the battle leaves them. */
function endure(world: World, province: ProvinceId, own: Host, enemy: Host): Fighter[] {
  const { ruleset } = world.state
  const modifiers = modifiersOf(ruleset, own, enemy)
  const fates = own.units.map((unit) => {
    const place = [province, enemy.regent, unit.owner, unit.id].join('/')
    const { total, roll } = world.roll({ roller: own.regent, label: 'battle', place }, 'd6')
    const magic = (unit.blessed ? ruleset.battle.blessing : 0) + charmed(unit, 'guard')
    const loss = atLevel(ruleset.battle.losses, total + sumOf(modifiers) + magic)
    return { roll, unit: { ...unit, health: Math.max(0, unit.health - loss) } }
  })
  const rolls = fates.map(({ roll }) => roll)
  world.confide({ type: 'battle-rolled', regent: own.regent, in: province, modifiers, rolls })
  return fates.map(({ unit }) => unit)
}

function countLosses(world: World, province: ProvinceId, fighters: readonly Fighter[]): void {
  for (const regent of new Set(fighters.map(({ owner }) => owner))) {
    const own = fighters.filter(({ owner }) => owner === regent)
    for (const health of new Set(own.map((unit) => unit.health))) {
      const units = own.filter((unit) => unit.health === health)
      if (health === 0) loseUnits(world, regent, units, `in the battle of ${world.where(province)}`)
      else world.announce({ type: 'units-changed', regent, units: idsOf(units), change: { health, blessed: false } })
    }
  }
}

/** Fights one battle, and gives the side that must leave the field: the weaker, or on a tie the attacker. */
export function fightBattle(world: World, province: ProvinceId, attacker: RegentId, defender: RegentId): RegentId {
  const { ruleset } = world.state
  const hostOf = (regent: RegentId): Host => ({
    regent,
    units: fightersOf(world, regent, province),
    walled: regent === defender && hasWalls(world.province(province), regent),
  })
  const sideOf = ({ regent, units }: Host, left: readonly Unit[]): BattleSide => ({
    regent,
    before: strengthOf(ruleset, units),
    after: strengthOf(ruleset, left),
  })
  const [attack, defence] = [hostOf(attacker), hostOf(defender)]
  const [attackLeft, defenceLeft] = [endure(world, province, attack, defence), endure(world, province, defence, attack)]
  const sides = { attacker: sideOf(attack, attackLeft), defender: sideOf(defence, defenceLeft) }
  const stronger = sides.attacker.after > sides.defender.after ? sides.attacker : sides.defender
  const victor = stronger.after > 0 ? stronger.regent : null

  world.announce({ type: 'battle-fought', in: province, ...sides, victor })
  countLosses(world, province, [...attackLeft, ...defenceLeft])
  if (victor !== null) world.confide({ type: 'victory-won', regent: victor, in: province })
  return victor === attacker ? defender : attacker
}
