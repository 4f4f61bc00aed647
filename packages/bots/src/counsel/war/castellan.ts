import { neighbours, type Province } from '@leyline/rules/world'
import { spareOf, surplusOf } from '../../budget.ts'
import { best, type Outlook, type Wish } from '../../outlook.ts'
import { isOutmatched } from '../../treaties/threats.ts'
import { isSafe } from './camps.ts'

const HIGHEST_CASTLE = 4
/** The spare GB at which a level of castle is thought of, and a road. */
const WORTH_STARTING = { castle: 8, road: 4 }
const MOST_WORKS = 3

/** Gives a threatened frontier castles, and turns spare gold into higher ones, walls around holdings, and roads for the army. */
export function* castellan(outlook: Outlook): Iterable<Wish> {
  const { sight, realm, lands, temper, budget } = outlook
  const { me, domain } = sight
  const spare = spareOf(outlook)
  const unpaved = best(
    realm.filter((land) => !land.road && isSafe(sight, land)),
    ({ level }) => level,
  )
  if (unpaved && spare >= WORTH_STARTING.road) yield { worth: 5, order: { do: 'build', in: [unpaved.id] } }
  const isAfraid = temper.malice === 0 && surplusOf(budget) > 2 && isOutmatched(sight)
  if ((spare < WORTH_STARTING.castle && !isAfraid) || domain.works.length >= MOST_WORKS) return

  const isIdle = (land: Province): boolean => isSafe(sight, land) && !domain.works.some((work) => work.in === land.id)
  const isFrontier = (land: Province): boolean => neighbours(land).some((id) => sight.province(id).ruler !== me.id)
  const worth = Math.min(11, 5 + spare / 8)
  const site = best(
    realm.filter((land) => isIdle(land) && isFrontier(land) && land.castle < HIGHEST_CASTLE),
    ({ level, castle }) => level - 3 * castle,
  )
  if (site && isAfraid && site.castle === 0) return yield { worth: 14, order: { do: 'fortify', in: site.id } }
  if (spare < WORTH_STARTING.castle) return
  if (site) {
    const levels = Math.min(2, HIGHEST_CASTLE - site.castle, Math.floor(spare / WORTH_STARTING.castle))
    return yield { worth, order: { do: 'fortify', in: site.id, levels } }
  }
  const bare = lands
    .filter((land) => land.castle === 0 && isIdle(land))
    .flatMap(({ id, holdings }) => holdings.map((held) => ({ ...held, id })))
    .filter(
      ({ regent, type, level, fortified }) => regent === me.id && type !== 'source' && level > 0 && fortified === 0,
    )
  const seat = best(bare, ({ level }) => level)
  if (seat) yield { worth: worth / 2, order: { do: 'fortify', in: seat.id, type: seat.type } }
}
