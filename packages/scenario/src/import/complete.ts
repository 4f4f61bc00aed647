import {
  holdingsOf,
  writtenHoldings,
  type Scenario,
  type ScenarioProvince,
  type ScenarioRegent,
} from '@leyline/campaign/scenario'
import { isBlank } from '@leyline/rules/attributes'
import { named, paired } from '@leyline/rules/kernel'

type Units = NonNullable<ScenarioRegent['units']>

/** Each listed unit is the old one that is most like it, and keeps what no table says of it. */
function relisted(old: Units, listed: Units): Units {
  const { pairs } = paired(
    old,
    listed,
    (unit) => `${unit.kind} ${unit.in}`,
    ({ kind }) => kind,
  )
  const before = new Map(pairs.map(({ was, is }) => [is, was]))
  const places = new Map(old.map((unit, place) => [unit, place]))
  const placeOf = (unit: Units[number]): number => places.get(before.get(unit) ?? unit) ?? old.length
  return listed
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map((unit) => ({ ...before.get(unit), health: undefined, ...unit }))
}

/**
 * Tables that were exported, changed and brought back list everything of their kinds. So where the files have any of a
 * kind, they take the place of all that the world had of it.
 */
export function completed(world: Scenario, stated: Scenario, laid: Scenario): Scenario {
  const [lands, lords] = [Object.values(stated.provinces), Object.values(stated.regents)]
  const hasHoldings = lands.some((land) => holdingsOf(land).length > 0)
  const hasRoutes = lands.some(({ routes }) => routes?.length)
  const hasBorders = lands.some(({ borders, sea }) => !isBlank(borders) || Object.keys(sea ?? {}).length > 0)
  const hasSpells = lands.some(({ enchantments }) => enchantments?.length)
  const hasUnits = lords.some(({ units }) => units?.length)
  const hasLines = lords.some(({ lines }) => Object.keys(lines ?? {}).length > 0)

  const provinceOf = (id: string, land: ScenarioProvince): ScenarioProvince => {
    const [old = {}, said = {}] = [named(world.provinces, id), named(stated.provinces, id)]
    const { borders = [], sea = {} } = hasBorders ? said : old
    const earlier = holdingsOf(old)
    const holdings = holdingsOf(said).map((held) => ({
      ...earlier.find(({ type, regent }) => type === held.type && regent === held.regent),
      ...held,
    }))
    return {
      ...land,
      borders,
      sea,
      ...(hasHoldings && { holdings: writtenHoldings(holdings) }),
      ...(hasSpells && { enchantments: said.enchantments ?? [] }),
      ...(hasRoutes && { routes: said.routes ?? [] }),
    }
  }
  const regentOf = (id: string, regent: ScenarioRegent): ScenarioRegent => {
    const said = named(stated.regents, id) ?? {}
    const lines = Object.entries(regent.lines ?? {}).filter(([name]) => named(said.lines ?? {}, name))
    return {
      ...regent,
      ...(hasUnits && { units: relisted(named(world.regents, id)?.units ?? [], said.units ?? []) }),
      ...(hasLines && { lines: Object.fromEntries(lines) }),
      ...(said.skills && { skills: said.skills }),
      ...(said.spells && { spells: said.spells }),
    }
  }
  return {
    ...laid,
    provinces: Object.fromEntries(Object.entries(laid.provinces).map(([id, land]) => [id, provinceOf(id, land)])),
    regents: Object.fromEntries(Object.entries(laid.regents).map(([id, regent]) => [id, regentOf(id, regent)])),
  }
}
