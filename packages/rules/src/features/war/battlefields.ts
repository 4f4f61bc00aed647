import { compareIds, type ProvinceId, type RegentId } from '../../kernel/ids.ts'
import { armiesByProvince, forceIn, standardsOf } from '../../world/armies.ts'
import { byUnit, type ArmyStance } from '../../world/forces.ts'
import { isFullWar } from '../../world/ruleset/options.ts'
import { alliesOf } from '../../world/treaty.ts'
import { strengthOf, type Element, type Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { seeField } from '../intrigue/lookout.ts'
import { keyOf } from './armies.ts'
import { fightBattle, type Battlefield } from './battle.ts'
import type { Arrival } from './columns.ts'
import { hasWalls, type Fighter, type Host } from './hosts.ts'
import { drown, loyalIn, retreat, withdraw } from './retreat.ts'

/** The moment after armies or fleets have moved. */
export interface Clash {
  readonly element: Element
  readonly move?: number
  readonly initiativeOrder: readonly RegentId[]
  readonly arrivals: readonly Arrival[]
  /** The owner and id of each unit that has just come ashore. A battle takes its units off the list. */
  readonly landing?: Set<string>
}

/** The regents' own units, less those subverted from them and with those that they have subverted. */
function fightersOf(
  world: World,
  regents: readonly RegentId[],
  field: Battlefield,
  { landing }: Clash,
  owners: readonly RegentId[],
): Fighter[] {
  return owners
    .flatMap((owner) =>
      forceIn(world.state.ruleset, world.regent(owner), field.in, field.element).map((unit) => ({
        ...unit,
        owner,
        fightsFor: unit.obeys ?? owner,
        isLanding: landing?.has(keyOf(owner, unit.id)) ?? false,
      })),
    )
    .filter(({ fightsFor }) => regents.includes(fightsFor))
}

/** A regent, and those of his allies there who are at war with this enemy too, and with none of his side. */
function sideOf(world: World, regent: RegentId, enemy: RegentId, present: readonly RegentId[]): Host['regents'] {
  const allies = alliesOf(world.domain(regent).treaties, world.regent(regent))
  const side: [RegentId, ...RegentId[]] = [regent]
  for (const ally of present.filter((other) => allies.includes(other))) {
    const { wars } = world.regent(ally)
    if (wars.includes(enemy) && !side.some((member) => wars.includes(member))) side.push(ally)
  }
  return side
}

function stancesOf(world: World, regent: RegentId): (unit: Unit) => ArmyStance | undefined {
  const stances = byUnit(isFullWar(world.state.options) ? world.domain(regent).armyStances : [])
  return ({ id }) => stances.get(id)
}

/** Hostile armies or fleets in one province. */
class Contest {
  readonly fighters: Fighter[] = []
  readonly #world: World
  readonly #field: Battlefield
  readonly #clash: Clash
  readonly #owners: readonly RegentId[]

  constructor(world: World, id: ProvinceId, clash: Clash, owners: readonly RegentId[]) {
    this.#world = world
    this.#field = { in: id, element: clash.element, move: clash.move }
    this.#clash = clash
    this.#owners = owners
  }

  /** They meet two sides at a time, by initiative. */
  settle(): void {
    const present = this.#clash.initiativeOrder.filter((regent) => this.#owners.includes(regent))
    for (const [rank, first] of present.entries()) {
      for (const second of present.slice(rank + 1).filter((other) => this.#world.regent(first).wars.includes(other))) {
        const hosts = this.#hostsOf(first, second, present)
        if (hosts) this.#offerWithdrawal(hosts)
        const standing = this.#hostsOf(first, second, present)
        if (standing?.some((host) => this.#isWilling(host))) this.#fight(...standing)
      }
    }
  }

  /** The attack, and then the defence: the side that was there first, or else the ruler's. */
  #hostsOf(first: RegentId, second: RegentId, all: readonly RegentId[]): [Host, Host] | undefined {
    const [world, field] = [this.#world, this.#field]
    const present = all.filter((regent) => loyalIn(world, regent, field).length > 0)
    if (!present.includes(first) || !present.includes(second)) return undefined
    const land = world.province(field.in)
    const hasCome = (regent: RegentId): boolean =>
      this.#clash.arrivals.some((came) => came.regent === regent && came.in === field.in && this.#brings(came))
    const footing = (side: readonly RegentId[]): number =>
      (side.every(hasCome) ? 0 : 2) + Number(side.some((regent) => regent === land.ruler))
    const ours = sideOf(world, first, second, present)
    const theirs = sideOf(
      world,
      second,
      first,
      present.filter((regent) => !ours.includes(regent)),
    )
    const hostOf = (regents: Host['regents'], defends: boolean): Host => {
      const units = fightersOf(world, regents, field, this.#clash, this.#owners)
      const standards = isFullWar(world.state.options)
        ? regents.flatMap((id) => standardsOf(world.regent(id), world.domain(id)).map((unit) => keyOf(id, unit)))
        : []
      return {
        regents,
        units,
        walled: defends && field.element === 'land' && regents.some((regent) => hasWalls(land, regent)),
        commanded: units.some(({ owner, id }) => standards.includes(keyOf(owner, id))),
      }
    }
    return footing(ours) > footing(theirs)
      ? [hostOf(theirs, false), hostOf(ours, true)]
      : [hostOf(ours, false), hostOf(theirs, true)]
  }

  /** Whether an arrival put any units on this field. A fleet with no troops is no part of a battle ashore. */
  #brings({ regent, units, element }: Arrival): boolean {
    return (
      element === this.#field.element || loyalIn(this.#world, regent, this.#field).some(({ id }) => units.includes(id))
    )
  }

  #isWilling({ regents }: Host): boolean {
    return regents.some((regent) => {
      const stanceOf = stancesOf(this.#world, regent)
      return loyalIn(this.#world, regent, this.#field).some((unit) => stanceOf(unit)?.stance !== 'hold')
    })
  }

  /** Both sides weigh the odds as they stand before anyone leaves. */
  #offerWithdrawal(hosts: readonly [Host, Host]): void {
    const world = this.#world
    const strengths = hosts.map(({ units }) => strengthOf(world.state.ruleset, units))
    for (const [side, { regents }] of hosts.entries()) {
      const [own = 0, enemy = 0] = side === 0 ? strengths : strengths.toReversed()
      for (const regent of regents) {
        const stanceOf = stancesOf(world, regent)
        const leaving = loyalIn(world, regent, this.#field).filter((unit) => {
          const { stance, ratio = 1 } = stanceOf(unit) ?? {}
          return stance === 'withdraw' && enemy > own && enemy >= own * ratio
        })
        withdraw(world, regent, this.#field, leaving, this.#clash.arrivals)
      }
    }
  }

  #fight(attack: Host, defence: Host): void {
    const [world, field] = [this.#world, this.#field]
    const beaten = fightBattle(world, field, attack, defence)
    const fighters = [...attack.units, ...defence.units]
    this.fighters.push(...fighters)
    for (const { owner, id } of fighters) this.#clash.landing?.delete(keyOf(owner, id))
    if (field.element === 'sea')
      for (const regent of [...attack.regents, ...defence.regents]) drown(world, regent, field.in)
    seeField(world, field.in, [...attack.regents, ...defence.regents])
    for (const regent of beaten.regents) retreat(world, regent, field, this.#clash.arrivals)
  }
}

/** Fights wherever hostile armies, or else fleets, are in one province. Gives the units that fought. */
export function contestFields(world: World, clash: Clash): Fighter[] {
  const fields = [...armiesByProvince(world.state, clash.element)].filter(([, owners]) => owners.size > 1)
  return fields
    .sort(([a], [b]) => compareIds(a, b))
    .flatMap(([id, owners]) => {
      const contest = new Contest(world, id, clash, [...owners])
      contest.settle()
      return contest.fighters
    })
}
