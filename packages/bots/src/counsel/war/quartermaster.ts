import { figuresOfUnit, forHire, isPort, isShip, roomAboard, shipOf, type Unit } from '@leyline/rules/war'
import type { Province, Sight } from '@leyline/rules/world'
import { spareOf, sum, surplusOf } from '../../budget.ts'
import { best, type Outlook, type Wish } from '../../outlook.ts'
import { isOutmatched } from '../../treaties/threats.ts'
import { shipsAmong, troopsAmong } from '../forces.ts'
import { baseOf, crossingOf, isSafe } from './camps.ts'

/** The further share of its income that a bot spends on troops in a war, and while it fears one. */
const ALARM = { war: 0.3, threat: 0.15 }
/** Over how many turns it spends its spare gold on pay. */
const TURNS_OF_PAY = 4
/** The GB that are left for a season's actions, in peace. */
const FOR_ACTIONS = 5
const [MOST_TROOPS, MOST_SHIPS] = [40, 4]

/** The most strength for a year's cost, of what the purse allows. */
function bestBuy(sight: Sight, pay: number, gb: number): string | undefined {
  const kinds = forHire(sight).map((kind) => ({ kind, ...figuresOfUnit(sight.ruleset, { kind }) }))
  const open = kinds.filter(
    (each) =>
      each.pay > 0 &&
      each.pay <= pay &&
      each.muster <= gb &&
      each.strength >= each.pay &&
      !each.traits.includes('mercenary'),
  )
  return best(open, (each) => each.strength / (each.muster + TURNS_OF_PAY * each.pay))?.kind
}

function* recruiting(outlook: Outlook): Iterable<Wish> {
  const { sight, realm, lands, budget, temper } = outlook
  const { me, domain, ruleset } = sight
  const atWar = me.wars.length > 0
  const payOf = (unit: Pick<Unit, 'kind'>): number => figuresOfUnit(ruleset, unit).pay
  const troops = troopsAmong(sight, me.units)
  const alarm = atWar ? ALARM.war : temper.armament > 0 && isOutmatched(sight) ? ALARM.threat : 0
  const allowed = budget.income * (temper.armament + alarm) - sum(troops.map(payOf))
  const room = Math.max(
    Math.min(allowed, surplusOf(budget) - (atWar ? 3 - domain.gb / 8 : FOR_ACTIONS)),
    spareOf(outlook) > 0 ? Math.min(0, surplusOf(budget)) + spareOf(outlook) / TURNS_OF_PAY : 0,
  )
  const gb = domain.gb - (atWar ? 2 : FOR_ACTIONS)
  const unit = troops.length < MOST_TROOPS ? bestBuy(sight, room, gb) : undefined
  const isWilling = (land: Province): boolean => isSafe(sight, land) && land.loyalty !== 'rebellious'
  const base = baseOf(outlook)
  const camp = best(
    (realm.length > 0 ? realm : lands).filter(isWilling),
    ({ id, level }) => level + (id === base?.id ? 4 : 0),
  )
  if (unit === undefined || !camp) return
  const { pay, muster } = figuresOfUnit(ruleset, { kind: unit })
  const most = camp.ruler === me.id ? camp.level / 2 : 1
  const count = Math.max(1, Math.floor(Math.min(most, room / pay, gb / muster)))
  yield { worth: atWar ? 25 : 4, order: { do: 'muster', in: camp.id, unit, count } }
}

/** Builds the ships to carry an army oversea, or with gold to spare a squadron to guard the coast, and first the port. */
function* shipbuilding(outlook: Outlook): Iterable<Wish> {
  const { sight, realm, temper } = outlook
  const { me, domain, ruleset } = sight
  const fleet = shipsAmong(sight, me.units)
  const crossing = crossingOf(outlook)
  const coasts = realm.filter(
    (land) => isSafe(sight, land) && land.sea.some(({ to }) => sight.province(to).ruler !== me.id),
  )
  const port = crossing?.port ?? best(coasts, (land) => Number(isPort(ruleset, land)) + land.level / 100)
  const isShort = crossing !== undefined && roomAboard(ruleset, fleet) < troopsAmong(sight, me.units).length
  const gb = isShort ? domain.gb : temper.growth > 0 && fleet.length === 0 ? spareOf(outlook) : 0
  const affordable = forHire(sight).filter(
    (kind) => isShip(ruleset, { kind }) && figuresOfUnit(ruleset, { kind }).muster <= gb,
  )
  const unit = best(affordable, (kind) => {
    const { carries = 0, strength = 0, miles = 0 } = shipOf(ruleset, { kind }) ?? {}
    return carries + strength + miles / 50
  })
  if (!port || unit === undefined || fleet.length >= MOST_SHIPS) return
  const worth = isShort ? 12 : 6
  if (isPort(ruleset, port)) yield { worth, order: { do: 'muster', in: port.id, unit } }
  else yield { worth, order: { do: 'build', in: [port.id], type: 'seaport' } }
}

/** Raises the army and the fleet that the income and the treasury bear. */
export function* quartermaster(outlook: Outlook): Iterable<Wish> {
  yield* recruiting(outlook)
  yield* shipbuilding(outlook)
}
