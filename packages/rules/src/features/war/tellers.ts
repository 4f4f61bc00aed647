import type { BattleSide, WarEvent } from '@leyline/events'
import type { RegentId, UnitId } from '../../kernel/ids.ts'
import { counted, listed, spaced } from '../../kernel/words.ts'
import { unitsNamed } from '../../world/armies.ts'
import { regentIn } from '../../world/state.ts'
import { describeUnits, FULL_HEALTH } from '../../world/unit.ts'
import { because, faces, itemised } from '../chronicle/figures.ts'
import { untold, type TaleWriter, type Tellers } from '../chronicle/tale.ts'

function troops(regent: RegentId, ids: readonly UnitId[], { state }: TaleWriter): string {
  return describeUnits(state.ruleset, unitsNamed(regentIn(state, regent), ids)) || counted(ids.length, 'unit')
}

const MOVEMENTS = {
  marched: 'marches',
  sailed: 'sails with',
  intercepted: 'moves to intercept with',
  withdrew: 'withdraws',
  retreated: 'retreats with',
}

function named({ regent, allies = [] }: BattleSide, { who }: TaleWriter): string {
  return allies.length > 0 ? `${who(regent)} (with ${listed(allies.map(who))})` : who(regent)
}

function toll({ regent, before, after }: BattleSide, { who }: TaleWriter): string {
  const rounded = (strength: number): number => Math.round(strength * 100) / 100
  return `${who(regent)}’s strength goes from ${rounded(before)} to ${rounded(after)}`
}

export const warTellers: Tellers<WarEvent> = {
  'war-declared': ({ regent, on }, s) => s.news(`${s.who(regent)} declares war on ${s.who(on)}`),
  'peace-made': (event, s) => s.news(`The war between ${s.who(event.regent)} and ${s.who(event.with)} is over`),
  'units-raised': ({ regent, units, reason }, s) =>
    s.news(
      `${s.who(regent)} gains ${describeUnits(s.state.ruleset, units)} in ${listed(new Set(units.map((unit) => s.where(unit.in))))}`,
      because(reason),
    ),
  'units-listed': untold,
  'march-planned': untold,
  'march-halted': ({ regent, units, in: id, reason, waiting }, s) =>
    s.news(
      `${s.who(regent)} ${waiting ? 'keeps' : 'halts'} ${troops(regent, units, s)} ${waiting ? 'waiting ' : ''}in ${s.where(id)},`,
      reason,
    ),
  'army-stance-taken': untold,
  'commanders-named': untold,
  'march-ordered': untold,
  'units-moved': ({ regent, units, from, to, how }, s) => {
    const [army, way] = [troops(regent, units, s), `from ${s.where(from)} to ${s.where(to)}`]
    if (how === 'placed') return s.news(`The referee moves ${army} of ${s.who(regent)} ${way}`)
    if (how === 'transported') return s.news(`Magic carries ${army} of ${s.who(regent)} ${way}`)
    return s.news(s.who(regent), MOVEMENTS[how], army, way)
  },
  'units-changed': ({ regent, units, change: { health, blessed, obeys, charms, wins, aboard, army: name } }, s) => {
    const army = `${troops(regent, units, s)} of ${s.who(regent)}`
    if (obeys) return s.news(`${s.who(obeys)} takes command of ${army} for the round`)
    if (name) return s.news(`${s.who(regent)} musters ${troops(regent, units, s)} under the banner of ${name}`)
    if (aboard === false)
      return s.news(
        `${s.who(regent)} lands ${troops(regent, units, s)} in ${listed(new Set(unitsNamed(regentIn(s.state, regent), units).map((unit) => s.where(unit.in))))}`,
      )
    if (health !== undefined) {
      const strength = `${(100 * health) / FULL_HEALTH}% strength`
      const [first] = unitsNamed(regentIn(s.state, regent), units)
      if (first && first.health < health) return s.aside(`Rest brings ${army} back to ${strength}`)
      return s.aside(
        `That leaves ${army} at ${strength}${wins === s.state.ruleset.war.veteranWins ? ', and makes veterans of them' : ''}`,
      )
    }
    if (charms) return s.news(`${listed(charms.map(({ spell }) => spaced(spell))) || 'No spell'} now lies on ${army}`)
    return blessed ? s.news(`A blessing falls on ${army}`) : null
  },
  'units-lost': ({ regent, units, reason }, s) =>
    s.news(`${s.who(regent)} loses ${troops(regent, units, s)}`, because(reason)),
  'battle-fought': ({ in: id, attacker, defender, victor, atSea, ruled }, s) =>
    s.news(
      `${named(attacker, s)} attacks ${named(defender, s)} ${atSea ? 'at sea off' : 'in'} ${s.where(id)},`,
      victor === null
        ? `and neither ${atSea ? 'fleet' : 'army'} survives.`
        : `and ${s.who(victor)} holds the ${atSea ? 'sea' : 'field'}.`,
      ruled ? 'The referee gives the result.' : '',
      `${toll(attacker, s)}, and ${toll(defender, s)}`,
    ),
  'battle-rolled': ({ regent, in: id, modifiers, rolls }, s) =>
    s.aside(`${s.who(regent)}’s units roll ${faces(rolls)} in ${s.where(id)}`, because(itemised(modifiers))),
  'victory-won': untold,
}
