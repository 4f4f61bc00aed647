import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid, isRefusal, type Refusal, refuse } from '../../kernel/refusal.ts'
import { counted } from '../../kernel/words.ts'
import { distancesFrom, neighbours, shortestPath, type Steps } from '../../world/geography.ts'
import { isUnder } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { withTroops } from '../orders/candidates.ts'
import { drafted, province } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { idsOf, mayEnter } from './armies.ts'
import { chooseUnits, idleUnits, ownUnits } from './chosen-units.ts'

/** An army that already stands in a foreign realm may cross it, so that no peace strands it there. */
function isOpen(sight: Sight, from: ProvinceId, id: ProvinceId): boolean {
  const land = sight.province(id)
  return land.ruler === sight.province(from).ruler || mayEnter(sight.me, land, (regent) => sight.regent(regent))
}

function stepsOf(sight: Sight, from: ProvinceId): Steps {
  return (land) =>
    neighbours(land).filter((next) => isOpen(sight, from, next) && !isUnder(sight.province(next), 'warding'))
}

/** Why troops can neither march nor be carried from one province to another, however near they are. */
export function refusePassage(sight: Sight, from: ProvinceId, to: ProvinceId): Refusal | undefined {
  const warded = [from, to].find((id) => isUnder(sight.province(id), 'warding'))
  if (from === to) return forbid(`The troops are already in ${sight.where(to)}.`)
  if (warded !== undefined) return refuse('out-of-reach', `${sight.where(warded)} is warded: no troops pass in or out.`)
  return isOpen(sight, from, to)
    ? undefined
    : refuse('no-war', `Your troops cannot enter ${sight.where(to)} without war on its ruler.`)
}

export const moveTroops = defineOrder({
  id: 'move-troops',
  title: 'Move troops',
  group: 'War',
  takes: 'free action',
  figures: { gb: 1, unitProvinces: 10 },
  fields: {
    from: province('From', withTroops),
    to: province('To', (sight, draft) =>
      drafted(sight, draft, 'from').flatMap((from) =>
        [...distancesFrom(sight.province, [from], Infinity, stepsOf(sight, from)).keys()].slice(1),
      ),
    ),
    units: ownUnits('from'),
  },
  explain: ({ gb, unitProvinces }) =>
    `Marches units by the shortest open way, for ${goldText(gb)} GB for every ${unitProvinces} provinces that they cross between them, rounded up. Your own land is open, and so are an enemy’s, a liege’s, a vassal’s and land without a ruler. All armies move at once when the round ends, and halt at a hostile army or castle. Two that would swap provinces meet in the one that the lower initiative was leaving.`,
  describe: ({ from, to, units }, sight) =>
    `march ${units ? counted(units.length, 'unit') : 'the army'} from ${sight.where(from)} to ${sight.where(to)}`,
  plan({ from, to, units: ids }, sight, { gb, unitProvinces }) {
    const units = chooseUnits(idleUnits(sight, from), ids, sight.province(from))
    if (isRefusal(units)) return units
    const refusal = refusePassage(sight, from, to)
    if (refusal) return refusal
    const path = shortestPath(sight.province, from, to, stepsOf(sight, from))
    if (!path) return refuse('no-war', `No way from ${sight.where(from)} to ${sight.where(to)} is open to your troops.`)
    const regent = sight.me.id
    return {
      gb: gb * Math.ceil((units.length * (path.length - 1)) / Math.max(1, unitProvinces)),
      succeed({ world }) {
        world.confide({ type: 'march-ordered', regent, march: { owner: regent, units: idsOf(units), path } })
      },
    }
  },
})
