import type { BattleSide, WarEvent } from '@leyline/events'
import type { RegentId, UnitId } from '../../kernel/ids.ts'
import { listed, spaced } from '../../kernel/words.ts'
import { regentIn } from '../../world/state.ts'
import { describeUnits, FULL_HEALTH } from '../../world/unit.ts'
import { because, faces, itemised } from '../chronicle/figures.ts'
import { untold, type TaleWriter, type Tellers } from '../chronicle/tale.ts'

function troops(regent: RegentId, ids: readonly UnitId[], { state }: TaleWriter): string {
  return describeUnits(regentIn(state, regent).units.filter(({ id }) => ids.includes(id)))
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
      `${s.who(regent)} gains ${describeUnits(units)} in ${listed(new Set(units.map((unit) => s.where(unit.in))))}`,
      because(reason),
    ),
  'march-ordered': untold,
  'units-moved': ({ regent, units, from, to, how }, s) => {
    const [army, way] = [troops(regent, units, s), `from ${s.where(from)} to ${s.where(to)}`]
    if (how === 'placed') return s.news(`The referee moves ${army} of ${s.who(regent)} ${way}`)
    if (how === 'transported') return s.news(`Magic carries ${army} of ${s.who(regent)} ${way}`)
    return s.news(s.who(regent), how === 'marched' ? 'marches' : 'retreats with', army, way)
  },
  'units-changed': ({ regent, units, change: { health, blessed, obeys, charms } }, s) => {
    const army = `${troops(regent, units, s)} of ${s.who(regent)}`
    if (obeys) return s.news(`${s.who(obeys)} takes command of ${army} for the round`)
    if (health !== undefined) return s.aside(`That leaves ${army} at ${(100 * health) / FULL_HEALTH}% strength`)
    if (charms) return s.news(`${listed(charms.map(({ spell }) => spaced(spell))) || 'No spell'} now lies on ${army}`)
    return blessed ? s.news(`A blessing falls on ${army}`) : null
  },
  'units-lost': ({ regent, units, reason }, s) =>
    s.news(`${s.who(regent)} loses ${troops(regent, units, s)}`, because(reason)),
  'battle-fought': ({ in: id, attacker, defender, victor }, s) =>
    s.news(
      `${s.who(attacker.regent)} attacks ${s.who(defender.regent)} in ${s.where(id)},`,
      victor === null ? 'and neither army survives.' : `and ${s.who(victor)} holds the field.`,
      `${toll(attacker, s)}, and ${toll(defender, s)}`,
    ),
  'battle-rolled': ({ regent, in: id, modifiers, rolls }, s) =>
    s.aside(`${s.who(regent)}’s units roll ${faces(rolls)} in ${s.where(id)}`, because(itemised(modifiers))),
  'victory-won': untold,
}
