import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid, refuse } from '../../kernel/refusal.ts'
import { listed } from '../../kernel/words.ts'
import { COURTS } from '../../world/attributes/domain.ts'
import { type Standing } from '../../world/domain.ts'
import { holdingOf } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { TAX_RATES } from '../../world/taxes.ts'
import { oneOf, optional, province, several, yesOrNo } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'

/** Without provinces, it sets the whole domain and clears every exception. */
export function restated<T>(old: Standing<T>, value: T, provinces: readonly ProvinceId[] | undefined): Standing<T> {
  if (!provinces) return { everywhere: value, except: [] }
  const others = old.except.filter((exception) => !provinces.includes(exception.in))
  return {
    ...old,
    except: value === old.everywhere ? others : [...others, ...provinces.map((id) => ({ in: id, value }))],
  }
}

const where = (provinces: readonly ProvinceId[] | undefined, sight: Sight): string =>
  provinces ? `in ${listed(provinces.map(sight.where))}` : 'everywhere'
const taxable = (sight: Sight): ProvinceId[] => [...sight.realm(), ...sight.conquests()].map(({ id }) => id)
const claimable = (sight: Sight): ProvinceId[] =>
  sight.lands().flatMap((land) => (land.ruler !== sight.me.id && holdingOf(land, sight.me.id, 'law') ? [land.id] : []))

export const tax = defineOrder({
  id: 'tax',
  title: 'Set taxes',
  group: 'Maintenance',
  takes: 'setting',
  figures: {},
  fields: { rate: oneOf('Rate', TAX_RATES), in: optional(several(province('Provinces', taxable)), 'everywhere') },
  explain: (_, { loyalty }) =>
    'Sets the tax on provinces that you rule or occupy, until you change it. At the turn’s end severe tax costs ' +
    `${loyalty.severeTax} in loyalty, and moderate tax ${loyalty.lawlessTax} where you hold no law. No tax at all gains ${loyalty.noTax}.`,
  barred: (sight) => (taxable(sight).length > 0 ? undefined : forbid('You rule no province that you could tax.')),
  describe: (order, sight) => `levy ${order.rate === 'none' ? 'no' : order.rate} tax ${where(order.in, sight)}`,
  plan(order, sight) {
    const foreign = order.in?.find((id) => !taxable(sight).includes(id))
    if (foreign !== undefined) return forbid(`You neither rule nor occupy ${sight.where(foreign)}.`)
    const taxes = restated(sight.domain.taxes, order.rate, order.in)
    return { succeed: ({ world }) => void world.confide({ type: 'taxes-set', regent: sight.me.id, taxes }) }
  },
})

export const claim = defineOrder({
  id: 'claim',
  title: 'Claim by law',
  group: 'Maintenance',
  takes: 'setting',
  figures: {},
  fields: {
    claim: optional(yesOrNo('Claim a share'), 'yes'),
    in: optional(several(province('Provinces', claimable)), 'everywhere'),
  },
  explain: (_, { lawLevelsPerClaim }) =>
    `Your law in another ruler’s province takes 1 GB of its tax for every ${lawLevelsPerClaim} levels, each turn until you say otherwise.`,
  barred: (sight) =>
    claimable(sight).length > 0 ? undefined : refuse('no-holding', 'You hold no law in another ruler’s province.'),
  describe: (order, sight) => `claim ${order.claim === false ? 'no' : 'a'} share of the tax ${where(order.in, sight)}`,
  plan(order, sight) {
    const lawless = order.in?.find((id) => !claimable(sight).includes(id))
    if (lawless !== undefined)
      return refuse('no-holding', `You hold no law under another ruler in ${sight.where(lawless)}.`)
    const claims = restated(sight.domain.claims, order.claim ?? true, order.in)
    return { succeed: ({ world }) => void world.confide({ type: 'claims-set', regent: sight.me.id, claims }) }
  },
})

export const court = defineOrder({
  id: 'court',
  title: 'Keep court',
  group: 'Maintenance',
  takes: 'setting',
  figures: {},
  fields: { court: oneOf('Court', COURTS) },
  explain: (_, { court: cost }) =>
    `No court (${goldText(cost.none)} GB a turn) bars diplomacy. A modest one (${goldText(cost.modest)} GB) gives it disadvantage, a fine one ` +
    `(${goldText(cost.fine)} GB) nothing, and an opulent one (${goldText(cost.opulent)} GB) advantage. A court that you cannot pay for shrinks.`,
  describe: (order) =>
    `keep ${{ none: 'no', modest: 'a modest', fine: 'a fine', opulent: 'an opulent' }[order.court]} court`,
  plan: (order, { me }) => ({
    succeed: ({ world }) =>
      void world.confide({ type: 'court-changed', regent: me.id, court: order.court, reason: 'by order' }),
  }),
})
