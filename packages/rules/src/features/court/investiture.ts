import { forbid, refuse } from '../../kernel/refusal.ts'
import { holdingOf } from '../../world/province.ts'
import { isBlooded, isWizard } from '../../world/regent.ts'
import { describeEstate, holdingsField, passEstate, holdingPlacesOf } from '../land/estate.ts'
import { inRealm } from '../orders/candidates.ts'
import { optional, province, regent, several } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { consents, refuseParty } from '../regents/dealings.ts'

export const investiture = defineOrder({
  id: 'investiture',
  recognises: (order) => 'to' in order,
  title: 'Investiture: give land or holdings',
  group: 'Court',
  takes: 'action',
  figures: {},
  fields: {
    to: regent('To'),
    provinces: optional(several(province('Provinces', inRealm), 0), 'none'),
    holdings: optional(
      holdingsField((sight) => holdingPlacesOf(sight.lands(), sight.me.id)),
      'none',
    ),
  },
  explain: () =>
    'Gives provinces and holdings to a blooded regent who gives an order to accept in the same round. It costs nothing and needs no roll. Only an arcane caster can receive a source, and the ley lines that start there dissipate unless they are lent to him at that moment.',
  describe: (order, sight) => `invest ${sight.regent(order.to).name} with ${describeEstate(order, sight)}`,
  plan({ to, provinces = [], holdings = [] }, sight) {
    const { me } = sight
    const receiver = sight.regent(to)
    const foreign = provinces.find((id) => sight.province(id).ruler !== me.id)
    const unheld = holdings.find((seat) => !holdingOf(sight.province(seat.in), me.id, seat.type))
    if (provinces.length + holdings.length === 0) return forbid('Name the provinces or holdings to give.')
    if (foreign !== undefined) return refuse('no-province', `You do not rule ${sight.where(foreign)}.`)
    if (unheld) return refuse('no-holding', `You have no ${unheld.type} holding in ${sight.where(unheld.in)}.`)
    if (!isBlooded(receiver)) return forbid(`${receiver.name} is unblooded, and cannot rule.`)
    if (!isWizard(receiver) && holdings.some(({ type }) => type === 'source')) {
      return forbid(`${receiver.name} is no arcane caster, and cannot hold a source.`)
    }
    return (
      refuseParty(sight, to) ?? {
        caution: `${receiver.name} must accept in the same round.`,
        succeed({ world }) {
          if (!consents(world, to, me.id)) return 'missed'
          passEstate(world, { provinces, holdings }, me.id, to, 'by investiture')
        },
      }
    )
  },
})
