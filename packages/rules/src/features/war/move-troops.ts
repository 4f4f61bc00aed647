import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { isRefusal, type Refusal, refuse } from '../../kernel/refusal.ts'
import { counted, listed } from '../../kernel/words.ts'
import { distancesFrom, neighbours, shortestPath, type Steps } from '../../world/geography.ts'
import type { Draft } from '../../world/order.ts'
import { isFullWar } from '../../world/ruleset/options.ts'
import type { Sight } from '../../world/sight.ts'
import { withTroops } from '../orders/candidates.ts'
import { drafted, inFullWar, optional, province, several } from '../orders/fields.ts'
import { defineOrder, type Plan } from '../orders/kind.ts'
import { idsOf } from './armies.ts'
import { chooseUnits, describeChoice, idleTroops, ownArmy, ownUnits } from './chosen-units.ts'
import { MARCH_FIGURES, priceOfMarch, priceOfRound, type MarchFigures } from './itinerary.ts'
import { isOpen, isWarded, refusePassage } from './passage.ts'
import { cautionOn, previewRoute } from './preview.ts'
import { destinationsOf, routeFor, type Departure } from './routing.ts'

/** A route is searched for once more for each. */
export const MOST_WAYPOINTS = 20

function stepsOf(sight: Sight, from: ProvinceId): Steps {
  return (land) => neighbours(land).filter((next) => isOpen(sight, from, next) && !isWarded(sight, next))
}

function inReach(sight: Sight, draft: Draft): ProvinceId[] {
  return drafted(sight, draft, 'from').flatMap((from) =>
    isFullWar(sight.options)
      ? destinationsOf(sight, { from })
      : [...distancesFrom(sight.province, [from], Infinity, stepsOf(sight, from)).keys()].slice(1),
  )
}

function planSimply(
  sight: Sight,
  { from, units: ids }: Departure,
  to: ProvinceId,
  figures: MarchFigures,
): Plan | Refusal {
  const units = chooseUnits(idleTroops(sight, from), ids, sight.province(from))
  if (isRefusal(units)) return units
  const refusal = refusePassage(sight, from, to)
  if (refusal) return refusal
  const path = shortestPath(sight.province, from, to, stepsOf(sight, from))
  if (!path) return refuse('no-war', `No way from ${sight.where(from)} to ${sight.where(to)} is open to your troops.`)
  const regent = sight.me.id
  return {
    gb: priceOfMarch(units.length * (path.length - 1), figures),
    succeed({ world }) {
      world.confide({ type: 'march-ordered', regent, march: { owner: regent, units: idsOf(units), path } })
    },
  }
}

function planFully(sight: Sight, departure: Departure, to: ProvinceId, figures: MarchFigures): Plan | Refusal {
  const route = routeFor(sight, departure, to)
  if (isRefusal(route)) return route
  const preview = previewRoute(sight, route)
  return {
    gb: priceOfRound(sight, preview.legs, figures),
    caution: cautionOn(sight, preview),
    succeed: ({ world }) => void world.confide({ type: 'march-planned', regent: sight.me.id, route }),
  }
}

const waypoints = several(province('By way of', inReach), 0)

export const moveTroops = defineOrder({
  id: 'move-troops',
  title: 'Move troops',
  group: 'War',
  takes: 'free action',
  figures: MARCH_FIGURES,
  fields: {
    from: province('From', withTroops),
    to: province('To', inReach),
    via: inFullWar(
      optional(
        {
          ...waypoints,
          refines: true,
          schema: waypoints.schema.refine(({ length }) => length <= MOST_WAYPOINTS, `Name at most ${MOST_WAYPOINTS}`),
        },
        'the quickest way',
      ),
    ),
    army: ownArmy('from'),
    units: ownUnits('from'),
  },
  explain({ gb, unitProvinces }, { war }, options) {
    const price = `${goldText(gb)} GB for every ${unitProvinces} provinces that they cross between them, rounded up`
    const open =
      'Your own land is open, and so are an enemy’s, a liege’s, a vassal’s, land without a ruler and any that a treaty opens.'
    const swap = 'Two that would swap provinces meet in the one that the lower initiative was leaving.'
    return isFullWar(options)
      ? `Sets units on the quickest open way, which they follow from round to round. Each round costs ${price}. ${open} A round ends with ${counted(war.moves, 'war move')}. In each, all armies move at once as far as the terrain lets their slowest unit, and halt at a hostile army or castle. ${swap} Troops cross the sea only aboard ships that leave with them.`
      : `Marches units by the shortest open way, for ${price}. ${open} All armies move at once when the round ends, and halt at a hostile army or castle. ${swap}`
  },
  describe: ({ from, to, via = [], ...chosen }, sight) =>
    `march ${describeChoice(chosen)} from ${sight.where(from)} to ${sight.where(to)}${via.length > 0 ? ` by way of ${listed(via.map(sight.where))}` : ''}`,
  plan: ({ to, ...departure }, sight, figures) =>
    (isFullWar(sight.options) ? planFully : planSimply)(sight, departure, to, figures),
})
