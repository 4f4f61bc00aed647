import { forbid } from '../../kernel/refusal.ts'
import { PROVINCE_ATTRIBUTES } from '../../world/attributes/province.ts'
import { holdingOf } from '../../world/province.ts'
import { isFullWar } from '../../world/ruleset/options.ts'
import { kindsOfUnit } from '../../world/unit.ts'
import { newHolding, removeHolding, setHolding } from '../holdings/holdings.ts'
import { holdingType, number, optional, pick, province, yesOrNo } from '../orders/fields.ts'
import { raiseUnits } from '../war/armies.ts'
import { attributeFields } from './attribute-fields.ts'
import { anyRegent, BY_RULING, defineRuling, given, offered } from './kind.ts'

const SAME = 'as it is'
const level = (label: string): ReturnType<typeof number> => number(label, 0, 30)
const holding = { in: province('Province'), type: holdingType('Type'), regent: anyRegent('Holder') }

export const setHoldingRuling = defineRuling({
  id: 'set-holding',
  title: 'Set a holding',
  fields: {
    ...holding,
    level: optional(level('Level'), SAME),
    contested: optional(yesOrNo('Contested'), SAME),
    fortified: optional(level('Walls'), SAME),
  },
  apply(world, { in: id, type, regent, ...changes }) {
    const old = holdingOf(world.province(id), regent, type) ?? newHolding(type, regent)
    setHolding(world, id, { ...old, ...given(changes) }, BY_RULING)
  },
})

export const removeHoldingRuling = defineRuling({
  id: 'remove-holding',
  title: 'Remove a holding',
  fields: holding,
  apply(world, { in: id, type, regent }) {
    const old = holdingOf(world.province(id), regent, type)
    if (!old) return forbid(`${world.regent(regent).name} has no ${type} holding in ${world.where(id)}.`)
    removeHolding(world, id, old, BY_RULING)
    return undefined
  },
})

export const setProvince = defineRuling({
  id: 'set-province',
  title: 'Change a province',
  fields: {
    in: province('Province'),
    ...attributeFields(PROVINCE_ATTRIBUTES),
    unruled: optional(yesOrNo('Leave it with no ruler'), 'no'),
  },
  apply(world, { in: id, unruled, ...changes }) {
    const change = { ...given(changes), ...(unruled && { ruler: null }) }
    if (Object.keys(change).length === 0) return forbid(`Say what to change in ${world.where(id)}.`)
    world.announce({ type: 'province-changed', in: id, change, reason: BY_RULING })
    return undefined
  },
})

export const raiseUnitsRuling = defineRuling({
  id: 'raise-units',
  title: 'Give units',
  fields: {
    regent: anyRegent('To'),
    in: province('In'),
    unit: pick('Kind', ({ ruleset, options }) =>
      isFullWar(options) ? kindsOfUnit(ruleset) : Object.keys(ruleset.units),
    ),
    count: optional(number('How many', 1, 100), '1'),
  },
  apply(world, { regent, in: id, unit, count = 1 }) {
    if (!kindsOfUnit(world.state.ruleset).includes(unit)) return forbid(`There is no kind of unit called ${unit}.`)
    raiseUnits(world, regent, { kind: unit, count, in: id, until: null }, BY_RULING)
    return undefined
  },
})

export const removeUnit = defineRuling({
  id: 'remove-unit',
  title: 'Remove a unit',
  fields: { regent: anyRegent('From'), unit: pick('Unit', () => []) },
  offers: { unit: (state, { regent }) => offered(state.regents.get(String(regent))?.units.map(({ id }) => id) ?? []) },
  apply(world, { regent, unit }) {
    if (!world.regent(regent).units.some(({ id }) => id === unit))
      return forbid(`${world.regent(regent).name} has no unit called ${unit}.`)
    world.tellOfUnits({ type: 'units-lost', regent, units: [unit], reason: BY_RULING })
    return undefined
  },
})
