import { exactGold, sumOfGold } from '../../kernel/gold.ts'
import { isFullWar } from '../../world/ruleset/options.ts'
import type { Sight } from '../../world/sight.ts'
import { shipOf, type Unit } from '../../world/unit.ts'

/** The sums that a regent's forces are paid by. They are rounded only as a whole. */
export interface Payroll {
  readonly pay: number
  /** The part of that pay which is for units outside his realm. */
  readonly abroad: number
  /** What his ships cost to build. */
  readonly fleet: number
}

export function payrollOf(sight: Sight, units: readonly Unit[], payOf: (unit: Unit) => number): Payroll {
  const isAbroad = (unit: Unit): boolean => isFullWar(sight.options) && sight.province(unit.in).ruler !== sight.me.id
  return {
    pay: sumOfGold(units.map(payOf)),
    abroad: sumOfGold(units.filter(isAbroad).map(payOf)),
    fleet: sumOfGold(units.map((unit) => shipOf(sight.ruleset, unit)?.muster ?? 0)),
  }
}

export function lessPayroll(all: Payroll, part: Payroll): Payroll {
  return {
    pay: exactGold(all.pay - part.pay),
    abroad: exactGold(all.abroad - part.abroad),
    fleet: exactGold(all.fleet - part.fleet),
  }
}

/** What a payroll comes to in a turn, in GB. */
export function wagesOf({ ruleset: { war } }: Sight, { pay, abroad, fleet }: Payroll): Payroll {
  const surcharge = (abroad * war.abroadPercent) / 100
  return {
    pay,
    abroad: surcharge > 0 ? exactGold(Math.ceil(exactGold(pay + surcharge)) - pay) : 0,
    fleet: Math.ceil(fleet / war.shipWorthPerBar),
  }
}
