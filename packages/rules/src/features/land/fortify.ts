import { exactGold, goldText } from '../../kernel/gold.ts'
import { forbid, refuse } from '../../kernel/refusal.ts'
import { HOLDING_TYPES, holdingName, holdingOf } from '../../world/province.ts'
import { inLands } from '../orders/candidates.ts'
import { inPlay, number, optional, province } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { refuseIfInvaded, refuseUnlessMaster } from './rule.ts'

export const fortify = defineOrder({
  id: 'fortify',
  title: 'Fortify',
  group: 'Land and holdings',
  takes: 'action',
  figures: { gbPerCastleLevel: 8, gbPerHoldingLevel: 4, highestCastle: 10 },
  fields: {
    in: province('Province', inLands),
    type: optional(inPlay('What to fortify', 'holdings', ['castle', ...HOLDING_TYPES]), 'castle'),
    levels: optional(number('Levels to add', 1, 100), '1'),
  },
  explain: ({ gbPerCastleLevel, gbPerHoldingLevel, highestCastle }, { buildingRoll, battle }) =>
    `Builds a castle in a province that you rule, for ${goldText(gbPerCastleLevel)} GB a level up to level ${highestCastle}, or walls a holding, for ${goldText(gbPerHoldingLevel)} GB a level up to its own. It is paid for at once, and ${buildingRoll} GB of it is built at each turn’s end. Defenders behind either add ${battle.walls} in battle, and a castle must be besieged before its province can be occupied.`,
  describe: ({ in: id, type = 'castle' }, sight) =>
    `fortify ${type === 'castle' ? sight.where(id) : `the ${holdingName(sight.ruleset, type)} in ${sight.where(id)}`}`,
  plan({ in: id, type = 'castle', levels = 1 }, sight, figures) {
    const land = sight.province(id)
    const holding = type === 'castle' ? undefined : holdingOf(land, sight.me.id, type)
    if (type !== 'castle' && !holding)
      return refuse('no-holding', `You have no ${holdingName(sight.ruleset, type)} in ${sight.where(id)}.`)
    const refusal = holding ? refuseIfInvaded(sight, id) : refuseUnlessMaster(sight, id)
    if (refusal) return refusal

    const begun = sight.domain.works.find((work) => work.in === id && work.type === type) ?? { levels: 0, remaining: 0 }
    const [standing, highest] = holding ? [holding.fortified, holding.level] : [land.castle, figures.highestCastle]
    if (standing + begun.levels + levels > highest)
      return forbid(`Those walls can rise no higher than level ${highest}.`)
    const gb = levels * (holding ? figures.gbPerHoldingLevel : figures.gbPerCastleLevel)
    // Work that has nothing left to do counts as finished, so even free walls wait for the turn's end.
    const work = {
      in: id,
      type,
      levels: begun.levels + levels,
      remaining: Math.max(1, exactGold(begun.remaining + gb)),
    }
    return {
      gb,
      succeed({ world }) {
        world.confide({ type: 'work-progressed', regent: sight.me.id, work })
      },
    }
  },
})
