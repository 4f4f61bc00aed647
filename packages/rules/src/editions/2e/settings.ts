import { claim as fifthClaim, restated } from '../../features/maintenance/settings.ts'
import { number, optional, province, several } from '../../features/orders/fields.ts'
import { defineOrder, type OrderKind } from '../../features/orders/kind.ts'
import { goldText, sumOfGold } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { refuse } from '../../kernel/refusal.ts'
import { listed, signed } from '../../kernel/words.ts'
import { DOMAIN_ATTRIBUTES } from '../../world/attributes/domain.ts'
import { holdingOf } from '../../world/province.ts'
import { Sight } from '../../world/sight.ts'
import { figuresOfUnit } from '../../world/unit.ts'
import { formulasOf } from './figures.ts'

function claimable(sight: Sight): ProvinceId[] {
  return sight.lands().flatMap((land) => (holdingOf(land, sight.me.id, 'law') ? land.id : []))
}

const claim = defineOrder({
  ...fifthClaim,
  fields: { ...fifthClaim.fields, in: optional(several(province('Provinces', claimable)), 'everywhere') },
  explain: () =>
    'Your law claims a share of what other regents’ guilds, temples and taxes collect in its province, each turn until you say otherwise. The table of claims gives the dice.',
  barred: (sight) => (claimable(sight).length > 0 ? undefined : refuse('no-holding', 'You hold no law.')),
  describe: (order, sight) => fifthClaim.describe(order, sight).replace('the tax', 'others’ income'),
  plan(order, sight) {
    const lawless = order.in?.find((id) => !claimable(sight).includes(id))
    if (lawless !== undefined) return refuse('no-holding', `You hold no law in ${sight.where(lawless)}.`)
    const claims = restated(sight.domain.claims, order.claim ?? true, order.in)
    return { succeed: ({ world }) => void world.confide({ type: 'claims-set', regent: sight.me.id, claims }) }
  },
})

export const courtByCost = defineOrder({
  id: 'court',
  title: 'Keep court',
  group: 'Maintenance',
  takes: 'setting',
  figures: {},
  fields: { court: number('GB a turn', DOMAIN_ATTRIBUTES.court.least, DOMAIN_ATTRIBUTES.court.most) },
  explain(_, ruleset) {
    const { courtFrom, target } = formulasOf(ruleset).diplomacy
    const steps = courtFrom.map((gb, band) => `${signed(target[band] ?? 0)} from ${gb} GB`)
    return `Sets what your court costs each turn. With none there is no diplomacy, and otherwise its target changes by ${listed(steps)}. A court that you cannot pay for shrinks.`
  },
  describe: ({ court }) => (court === 0 ? 'keep no court' : `keep a court of ${court} GB`),
  plan: ({ court }, { me }) => ({
    succeed: ({ world }) => void world.confide({ type: 'court-changed', regent: me.id, court, reason: 'by order' }),
  }),
})

const payTroops = defineOrder({
  id: 'pay-troops',
  title: 'Pay troops in regency',
  group: 'Maintenance',
  takes: 'setting',
  figures: { rpPerBar: 5 },
  fields: { gb: number('GB of their pay', 1) },
  explain: ({ rpPerBar }) =>
    `Meets some of this turn’s pay for your troops from the regency that you have, at ${rpPerBar} RP for each GB.`,
  barred: ({ me }) => (me.units.length > 0 ? undefined : refuse('no-units', 'You have no troops to pay.')),
  describe: ({ gb }) => `meet ${gb} GB of the troops’ pay with regency`,
  plan({ gb }, { me, ruleset }, { rpPerBar }) {
    const limit = sumOfGold(me.units.map((unit) => figuresOfUnit(ruleset, unit).pay))
    return {
      rp: gb * rpPerBar,
      uses: [{ key: 'pay-troops', amount: gb, limit, spent: `Your troops’ pay is only ${goldText(limit)} GB.` }],
      succeed: ({ world }) => void book(world, me.id, 'Troops paid in regency', [{ label: 'Pay met by regency', gb }]),
    }
  },
})

export const SETTINGS: readonly OrderKind[] = [claim, courtByCost, payTroops]
