import type { State } from '@leyline/campaign'
import type { ProvinceId, RegentId, Viewer } from '@leyline/rules/kernel'
import { goldText } from '@leyline/rules/kernel'
import { stateOfLine } from '@leyline/rules/ley'
import { capitalised, listed, spaced } from '@leyline/rules/words'
import { powerOf, provinceName, provincesSeenBy, type Province } from '@leyline/rules/world'
import { otherProvinceFacts, otherRegentFacts } from '../campaign/other-facts.ts'

export interface Change {
  readonly fact: string
  readonly was: string
  readonly is: string
}

export interface Changes {
  readonly regents: readonly { readonly id: RegentId; readonly changes: readonly Change[] }[]
  readonly provinces: readonly { readonly id: ProvinceId; readonly changes: readonly Change[] }[]
}

/** By the key of each fact, its label and its value. An empty value is none. */
type Facts = Map<string, readonly [label: string, value: string | number]>

function factsFrom(plain: Record<string, string | number>, keyed: [string, string, string | number][]): Facts {
  const all = [...Object.entries(plain).map(([label, value]) => [label, label, value] as const), ...keyed]
  return new Map(all.map(([key, label, value]) => [key, [label, value]]))
}

function nameIn(state: State, id: RegentId | null): string {
  return id === null ? '' : (state.regents.get(id)?.name ?? id)
}

function provinceFacts(state: State, province: Province): Facts {
  return factsFrom(
    {
      Name: province.name,
      Ruler: nameIn(state, province.ruler),
      Level: province.level,
      Magic: province.magic,
      Loyalty: province.loyalty,
      Occupier: nameIn(state, province.occupier),
      Besieger: nameIn(state, province.besieger),
      Blockader: nameIn(state, province.blockader),
      Castle: province.castle,
      Road: province.road ? 'built' : '',
      ...Object.fromEntries(otherProvinceFacts(province, (regent) => nameIn(state, regent))),
      'Trade routes': listed(province.routes.map(({ to }) => `to ${provinceName(state, to)}`)),
      Spells: listed(province.enchantments.map(({ spell }) => spaced(spell))),
    },
    province.holdings.map(({ type, regent, level, contested, fortified }) => [
      `${type}/${regent}`,
      `${capitalised(type)} of ${nameIn(state, regent)}`,
      `${level}${contested ? ', contested' : ''}${fortified > 0 ? `, walls ${fortified}` : ''}`,
    ]),
  )
}

function regentFacts(state: State, id: RegentId): Facts {
  const regent = state.regents.get(id)
  if (!regent) return new Map()
  const domain = state.domains.get(id)
  const lands = (state.presence.get(id) ?? []).flatMap((land) => state.provinces.get(land) ?? [])
  return factsFrom(
    {
      Name: regent.name,
      Life: regent.dead ? 'dead' : 'alive',
      Power: powerOf(lands, id),
      ...(domain && { RP: domain.rp, GB: goldText(domain.gb), Spells: listed(domain.spells.map(spaced)) }),
      Provinces: lands.filter(({ ruler }) => ruler === id).length,
      ...((domain ?? state.options.armies === 'public') && { Units: regent.units.length }),
      Bloodline: regent.bloodline,
      Liege: nameIn(state, regent.liege),
      ...Object.fromEntries(otherRegentFacts(regent, (other) => nameIn(state, other), domain)),
      'At war with': listed(regent.wars.map((enemy) => nameIn(state, enemy))),
    },
    domain?.lines.map((line) => [`line/${line.name}`, `Ley line ${line.name}`, stateOfLine(line, domain.lines)]) ?? [],
  )
}

function differences(before: Facts, after: Facts): Change[] {
  const valueIn = (facts: Facts, key: string): string => String(facts.get(key)?.[1] ?? '') || 'none'
  return [...new Map([...before, ...after])]
    .map(([key, [fact]]) => ({ fact, was: valueIn(before, key), is: valueIn(after, key) }))
    .filter(({ was, is }) => was !== is)
}

/** All that differs between two of one viewer's states. */
export function changesBetween(before: State, after: State, viewer: Viewer): Changes {
  const earlier = new Map(provincesSeenBy(before, viewer).map((land) => [land.id, provinceFacts(before, land)]))
  const provinces = provincesSeenBy(after, viewer).map((land) => ({
    id: land.id,
    changes: differences(earlier.get(land.id) ?? factsFrom({}, []), provinceFacts(after, land)),
  }))
  const regents = [...after.regents.keys()].map((id) => ({
    id,
    changes: differences(regentFacts(before, id), regentFacts(after, id)),
  }))
  return {
    regents: regents.filter(({ changes }) => changes.length > 0),
    provinces: provinces.filter(({ changes }) => changes.length > 0),
  }
}
