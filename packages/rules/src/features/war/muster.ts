import type { RegentId } from '../../kernel/ids.ts'
import { forbid, refuse } from '../../kernel/refusal.ts'
import { counted, either, listed, spaced } from '../../kernel/words.ts'
import { isSwitchedOff, nounOf } from '../../world/homebrew/homebrew.ts'
import { usableLevel, type Province } from '../../world/province.ts'
import { isFullWar, type Options } from '../../world/ruleset/options.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import type { Sight } from '../../world/sight.ts'
import { figuresOfUnit, isShip, kindsOfUnit } from '../../world/unit.ts'
import { isPort } from '../land/ports.ts'
import { refuseIfInvaded } from '../land/rule.ts'
import { inLands } from '../orders/candidates.ts'
import { number, optional, pick, province, titled } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { raiseUnits } from './armies.ts'

/** The kinds that can be mustered. Only full war has ships. */
export function forHire({ ruleset, options }: Pick<Sight, 'ruleset' | 'options'>): string[] {
  return kindsOfUnit(ruleset).filter(
    (kind) =>
      !figuresOfUnit(ruleset, { kind }).traits.includes('conjured') &&
      !isSwitchedOff(ruleset, 'units', kind) &&
      (isFullWar(options) || !isShip(ruleset, { kind })),
  )
}

function explainKinds(ruleset: Ruleset, options: Options): string {
  const kinds = forHire({ ruleset, options })
  const troops = kinds
    .filter((kind) => !isShip(ruleset, { kind }))
    .map((kind) => {
      const { muster, pay, strength } = figuresOfUnit(ruleset, { kind })
      return `${nounOf(ruleset, 'units', kind)} ${muster}/${pay}/${strength}`
    })
  const { portLevel, shipWorthPerBar } = ruleset.war
  const ships = ` Ships are mustered in a port: a province with a sea crossing, and a level of ${portLevel} or a seaport. A fleet costs 1 GB a turn for every ${shipWorthPerBar} GB that it is worth.`
  return `Each kind’s price, pay and strength are: ${listed(troops)}.${kinds.length > troops.length ? ships : ''}`
}

/** A ruler calls on the whole province, and anyone else on the people of his largest holding. */
function recruitsIn(land: Province, regent: RegentId): number {
  if (land.ruler === regent) return land.level
  const levels = (['law', 'temple', 'guild'] as const).map((type) => usableLevel(land, regent, type) ?? 0)
  return Math.min(land.level, Math.max(...levels))
}

export const muster = defineOrder({
  id: 'muster',
  title: 'Muster troops',
  group: 'War',
  takes: 'free action',
  supplies: ['no-units'],
  figures: { unitsPerLevel: 1 },
  fields: {
    in: province('Province', inLands),
    unit: pick('Kind of unit', forHire, titled('units')),
    count: optional(number('Units', 1, 100), '1'),
  },
  explain: ({ unitsPerLevel }, ruleset, options) =>
    `Raises troops: in a turn, ${counted(unitsPerLevel, 'unit')} for each level of a province that you rule, or elsewhere of your largest law, temple or guild holding. A rebellious or invaded province gives none. ${explainKinds(ruleset, options)}`,
  describe: ({ in: id, unit, count = 1 }, sight) =>
    `muster ${isShip(sight.ruleset, { kind: unit }) ? counted(count, spaced(unit)) : `${counted(count, 'unit')} of ${nounOf(sight.ruleset, 'units', unit)}`} in ${sight.where(id)}`,
  plan({ in: id, unit: kind, count = 1 }, sight, { unitsPerLevel }) {
    const land = sight.province(id)
    const limit = recruitsIn(land, sight.me.id) * unitsPerLevel
    if (!forHire(sight).includes(kind)) return forbid(`You can muster ${either(forHire(sight))}.`)
    if (isShip(sight.ruleset, { kind }) && !isPort(sight.ruleset, land))
      return refuse(
        'no-road',
        `${land.name} is no port. Ships need a sea crossing, and a level of ${sight.ruleset.war.portLevel} or a seaport.`,
      )
    if (limit === 0) return refuse('no-holding', `Nobody in ${sight.where(id)} answers your call to arms.`)
    if (land.loyalty === 'rebellious') return forbid(`${sight.where(id)} is rebellious, and gives no troops.`)
    const spent = `${sight.where(id)} gives you at most ${counted(limit, 'unit')} a turn.`
    return (
      refuseIfInvaded(sight, id) ?? {
        gb: figuresOfUnit(sight.ruleset, { kind }).muster * count,
        uses: [{ key: `muster/${id}`, amount: count, limit, spent }],
        succeed({ world }) {
          raiseUnits(world, sight.me.id, { kind, count, in: id, until: null }, 'newly mustered')
        },
      }
    )
  },
})
