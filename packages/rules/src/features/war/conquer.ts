import type { RegentId } from '../../kernel/ids.ts'
import { forbid, refuse } from '../../kernel/refusal.ts'
import { LOYALTIES } from '../../world/attributes/province.ts'
import { holdingOf, levelsOf } from '../../world/province.ts'
import { bloodlineModifier, isWizard } from '../../world/regent.ts'
import { isFullWar, type Options } from '../../world/ruleset/options.ts'
import type { Sight } from '../../world/sight.ts'
import { describeEstate, holdingsField, passEstate, holdingPlacesOf } from '../land/estate.ts'
import { shiftLoyalty } from '../land/loyalty.ts'
import { inConquests } from '../orders/candidates.ts'
import { optional, ownBid, province, regent, several } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'

function enemyNamed(sight: Sight, from: unknown): RegentId[] {
  return sight.me.wars.filter((enemy) => enemy === from)
}

export function explainRevolt(options: Options): string {
  return isFullWar(options) ? ' A province that is taken so starts rebellious.' : ''
}

export const conquer = defineOrder({
  id: 'conquer',
  tag: { do: 'investiture' },
  recognises: (order) => !['to', 'vassal', 'free', 'heir'].some((key) => key in order),
  title: 'Investiture: by force',
  group: 'War',
  takes: 'action',
  figures: { rpPerLevel: 1, target: 10 },
  fields: {
    from: optional(
      regent('From', (sight) => sight.me.wars),
      'whoever rules the provinces',
    ),
    provinces: optional(several(province('Provinces', inConquests), 0), 'none'),
    holdings: optional(
      holdingsField((sight, { from }) =>
        enemyNamed(sight, from).flatMap((enemy) => holdingPlacesOf(sight.conquests(), enemy)),
      ),
      'none',
    ),
    rp: ownBid,
  },
  explain: ({ rpPerLevel, target }, _, options) =>
    `Takes provinces that your army occupies, and an enemy’s holdings in them, for ${rpPerLevel} RP for each level taken and a check against ${target} plus his bloodline modifier. Until then a conquest adds nothing to your domain power.${explainRevolt(options)}`,
  describe: (order, sight) => `take ${describeEstate(order, sight)} by force`,
  plan({ from, provinces = [], holdings = [], rp }, sight, { rpPerLevel, target }) {
    const { me } = sight
    const lands = [...provinces, ...holdings.map((seat) => seat.in)].map(sight.province)
    const [first] = lands
    if (!first) return forbid('Name the provinces or holdings to take.')
    const unoccupied = lands.find(({ occupier }) => occupier !== me.id)
    if (unoccupied) return forbid(`Your army does not occupy ${unoccupied.name}.`)

    const loser = from ?? first.ruler
    if (loser !== null && !me.wars.includes(loser))
      return refuse('no-war', `You are not at war with ${sight.regent(loser).name}.`)
    if (provinces.some((id) => sight.province(id).ruler !== loser))
      return forbid('One investiture takes from one ruler only.')
    const taken = holdings.flatMap((seat) =>
      loser === null ? [] : (holdingOf(sight.province(seat.in), loser, seat.type) ?? []),
    )
    if (taken.length < holdings.length) return forbid('You know of no such holding of your enemy’s.')
    if (!isWizard(me) && taken.some(({ type }) => type === 'source'))
      return forbid('Only an arcane caster can hold a source.')

    const levels = provinces.reduce((sum, id) => sum + sight.province(id).level, levelsOf(taken))
    return {
      rp: levels * rpPerLevel,
      check: { target: target + (loser === null ? 0 : bloodlineModifier(sight.regent(loser))), bid: rp },
      succeed({ world }) {
        if (holdings.some((seat) => loser === null || !holdingOf(world.province(seat.in), loser, seat.type)))
          return 'missed'
        passEstate(world, { provinces, holdings }, loser, me.id, 'by conquest')
        if (isFullWar(sight.options))
          for (const id of provinces) shiftLoyalty(world, id, -LOYALTIES.length, 'against its conqueror')
      },
    }
  },
})
