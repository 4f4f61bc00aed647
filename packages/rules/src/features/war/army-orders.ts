import { z } from 'zod'
import { compareWhen } from '../../kernel/calendar.ts'
import { forbid, isRefusal, type Refusal } from '../../kernel/refusal.ts'
import { isSame } from '../../kernel/same.ts'
import { listed } from '../../kernel/words.ts'
import { unitsIn } from '../../world/armies.ts'
import { STANCES, type Commander } from '../../world/forces.ts'
import { distancesFrom } from '../../world/geography.ts'
import type { Sight } from '../../world/sight.ts'
import { withTroops } from '../orders/candidates.ts'
import { drafted, field, name, oneOf, optional, pick, province, several } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { changeUnits, idsOf } from './armies.ts'
import { chooseUnits, describeChoice, ownArmy, ownUnits } from './chosen-units.ts'

const USUAL_RATIO = 1.5
const RATIOS = [1, USUAL_RATIO, 2, 3]
/** As far as the fastest built-in unit gets in one war move. */
const GUARD_RANGE = 3
export const MOST_GUARDED = 50
const NOBODY = 'nobody'

export const armyStance = defineOrder({
  id: 'army-stance',
  title: 'Set an army’s stance',
  group: 'War',
  takes: 'free action',
  fullWar: true,
  figures: {},
  fields: {
    in: province('Province', withTroops),
    stance: oneOf('Stance', STANCES),
    ratio: optional(
      field('choice', 'Withdraw from an enemy who is', z.number().min(1).max(100), {
        choices: (_, { stance }) =>
          stance === 'withdraw'
            ? RATIOS.map((value) => ({ value, label: value === 1 ? 'any stronger' : `${value} times as strong` }))
            : [],
      }),
      `${USUAL_RATIO} times as strong`,
    ),
    guard: optional(
      several(
        province('Intercept in', (sight, draft) =>
          draft['stance'] === 'intercept'
            ? [...distancesFrom(sight.province, drafted(sight, draft, 'in'), GUARD_RANGE).keys()].slice(1)
            : [],
        ),
      ),
    ),
    army: ownArmy('in'),
    units: ownUnits('in'),
  },
  explain: () =>
    'Says how units meet an enemy, until you say otherwise. On attack, as all units begin, they fight whomever they meet. On hold they give up their route, start no battle, and on a later march stop short of a hostile army. On withdraw they leave before a battle against an enemy who is stronger by the ratio that you give, if there is a way out. On intercept, while they have no route, they march on a hostile army that enters a province which you name, if they can get there in one war move.',
  describe({ in: id, stance, ratio = USUAL_RATIO, guard = [], ...chosen }, sight) {
    const how = {
      attack: 'attack',
      hold: 'hold',
      withdraw: `withdraw from ${ratio === 1 ? 'any stronger enemy' : `an enemy ${ratio} times as strong`}`,
      intercept: `intercept in ${listed(guard.map(sight.where))}`,
    }
    return `have ${describeChoice(chosen)} in ${sight.where(id)} ${how[stance]}`
  },
  plan({ in: id, stance, ratio = USUAL_RATIO, guard = [], army, units: ids }, sight) {
    const { me, domain, now } = sight
    const chosen = chooseUnits(unitsIn(me, id), ids, sight.province(id), army)
    if (isRefusal(chosen)) return chosen
    if (stance === 'intercept' && guard.length === 0)
      return forbid('Name the provinces in which they are to intercept.')
    if (guard.length > MOST_GUARDED) return forbid(`Units can intercept in at most ${MOST_GUARDED} provinces.`)
    const units = idsOf(chosen)
    const marching = new Set(
      domain.routes.filter(({ ordered }) => compareWhen(ordered, now) < 0).flatMap((route) => route.units),
    )
    const halted = stance === 'hold' ? units.filter((unit) => marching.has(unit)) : []
    return {
      succeed({ world }) {
        const terms = { ...(stance === 'withdraw' && { ratio }), ...(stance === 'intercept' && { guard }) }
        world.confide({ type: 'army-stance-taken', regent: me.id, stance: { units, stance, ...terms } })
        if (halted.length > 0)
          world.confide({ type: 'march-halted', regent: me.id, units: halted, in: id, reason: 'as ordered' })
      },
    }
  },
})

/** The regent's commanders once this one leads the army. Each leads one at most. */
function commandersWith({ me, domain }: Sight, army: string, leader: string): Commander[] | Refusal {
  const lieutenant = domain.lieutenants.includes(leader) ? leader : null
  const others = domain.commanders.filter(
    (each) => each.army !== army && me.units.some((unit) => unit.army === each.army),
  )
  if (lieutenant === null && leader === NOBODY) return others
  if (lieutenant === null && leader !== me.id && leader !== me.name)
    return forbid(`You have no lieutenant called ${leader}.`)
  return [...others.filter((each) => each.lieutenant !== lieutenant), { army, lieutenant }]
}

export const formArmy = defineOrder({
  id: 'form-army',
  title: 'Name an army and its commander',
  group: 'War',
  takes: 'free action',
  fullWar: true,
  supplies: ['no-units'],
  figures: {},
  fields: {
    in: province('Province', withTroops),
    name: name('Name'),
    commander: optional(
      pick(
        'Commander',
        ({ me, domain }) => [me.id, ...domain.lieutenants, NOBODY],
        (leader, { me }) => (leader === me.id ? me.name : leader),
      ),
      'as it is',
    ),
    units: ownUnits('in'),
  },
  explain: (_, { war }) =>
    `Makes units an army with a name, or adds them to the army that has that name. You or a lieutenant may command one army each. A commander rides with its oldest unit, and adds ${war.commander} to the rolls of the whole side in that unit’s battles.`,
  describe: ({ in: id, name: army, commander }, { me, where }) =>
    `form ${army} in ${where(id)}${commander === undefined ? '' : ` under ${commander === me.id ? me.name : commander}`}`,
  plan({ in: id, name: army, commander, units: ids }, sight) {
    const { me, domain } = sight
    const units = chooseUnits(unitsIn(me, id), ids, sight.province(id))
    if (isRefusal(units)) return units
    const commanders = commander === undefined ? domain.commanders : commandersWith(sight, army, commander)
    if (isRefusal(commanders)) return commanders
    return {
      succeed({ world }) {
        changeUnits(
          world,
          me.id,
          units.filter((unit) => unit.army !== army),
          { army },
        )
        if (!isSame(commanders, domain.commanders))
          world.confide({ type: 'commanders-named', regent: me.id, commanders })
      },
    }
  },
})
