import type { ProvinceId } from '../../kernel/ids.ts'
import { refuse, type Lack, type Refusal } from '../../kernel/refusal.ts'
import { counted } from '../../kernel/words.ts'
import type { Effect } from '../../world/homebrew/effect.ts'
import { nounOf, titleOf, type HomebrewAction, type WithHomebrew } from '../../world/homebrew/homebrew.ts'
import { describeEntry } from '../../world/homebrew/wording.ts'
import { holdingName, type HoldingType } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { applyEffects } from '../effects/apply.ts'
import { refuseUnlessMaster } from '../land/rule.ts'
import { inLands, inRealm } from '../orders/candidates.ts'
import { holdingType, optional, ownBid, province, type Fields } from '../orders/fields.ts'
import { defineOrder, type EffectContext, type OrderKind } from '../orders/kind.ts'

/** Which of these an action has depends on its definition. */
interface Given {
  readonly in?: ProvinceId
  readonly type?: HoldingType
  readonly rp?: number
}

const SITES = { 'own-province': inRealm, 'own-holding': inLands, 'any-province': undefined }

/** What these effects may give a later order of the same set. */
export function suppliedBy(effects: readonly Effect[]): Lack[] {
  const lacks = { gb: 'no-gold', rp: 'no-regency', raise: 'no-units', level: 'no-room', magic: 'no-room' } as const
  return Object.entries(lacks).flatMap(([kind, lack]) => (effects.some((effect) => kind in effect) ? lack : []))
}

function refuseSite(sight: Sight, site: HomebrewAction['in'], { in: id, type }: Given): Refusal | undefined {
  if (id === undefined || site === 'any-province') return undefined
  if (site === 'own-province') return refuseUnlessMaster(sight, id)
  const held = sight.province(id).holdings.filter(({ regent }) => regent === sight.me.id)
  if (held.some((holding) => holding.type === (type ?? holding.type))) return undefined
  const wanted = type === undefined ? 'holding' : holdingName(sight.ruleset, type)
  return refuse('no-holding', `You have no ${wanted} in ${sight.where(id)}.`)
}

export function defineHomebrewAction(rules: WithHomebrew, id: string, action: HomebrewAction): OrderKind {
  const { in: site, gb, rp, target, limit } = action
  const [title, deed] = [titleOf(rules, 'actions', id), nounOf(rules, 'actions', id)]
  const isContested = site !== undefined && target !== undefined
  const fields: Fields = {
    ...(site && { in: province('Province', SITES[site]) }),
    ...(site === 'own-holding' && { type: optional(holdingType('Holding'), 'any') }),
    ...(target !== undefined && { rp: ownBid }),
  }
  return defineOrder({
    id,
    title,
    group: 'House rules',
    takes: action.free ? 'free action' : 'action',
    supplies: suppliedBy(action.effects),
    figures: {},
    fields,
    explain: () => describeEntry(rules, 'actions', id),
    describe: (order: Given, sight) => (order.in === undefined ? deed : `${deed} in ${sight.where(order.in)}`),
    ...(isContested && {
      stakes: ({ in: place = '', type }: Given) => ({
        action: id,
        provinces: [place],
        bidders: 'locals',
        ...(type !== undefined && { type }),
      }),
    }),
    plan(order: Given, sight) {
      const actor = sight.me.id
      const cause = { actor, in: order.in ?? null, name: title, reason: `as ${sight.me.name} sets out to ${deed}` }
      const bring = ({ world, place }: EffectContext, effects: readonly Effect[]): undefined =>
        void applyEffects(world, { ...cause, place }, effects)
      const spent = `You can ${deed} only ${limit === 1 ? 'once' : counted(limit ?? 0, 'time')} a turn.`
      return (
        refuseSite(sight, site, order) ?? {
          gb,
          rp,
          ...(target !== undefined && { check: { target, bid: order.rp } }),
          uses: limit === undefined ? [] : [{ key: `homebrew/${id}`, amount: 1, limit, spent }],
          succeed: (context) => bring(context, action.effects),
          fail: (context) => bring(context, action.onFailure),
        }
      )
    },
  })
}
