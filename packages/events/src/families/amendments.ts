import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { date, provinceId, regentId } from '../records/basics.ts'
import { domainSetup } from '../records/domain.ts'
import { geography, holding, province, provinceStanding } from '../records/province.ts'
import { regent } from '../records/regent.ts'
import { options } from '../records/ruleset.ts'

/** What only an amendment can do. All else that it changes is recorded as play would record it. */
export const amendmentEvents = [
  event('campaign-renamed', 'The campaign has another name', { name: z.string() }),
  event('options-changed', 'All the options that hold from here on', {
    options,
    unveiled: z
      .array(z.strictObject({ in: provinceId, sources: z.array(holding) }))
      .describe('Every source, if they were hidden until now'),
  }),
  event('province-added', 'A new province. Its ruler, holdings and borders follow', { province }),
  event('province-amended', 'A province has these new values', {
    in: provinceId,
    change: provinceStanding.omit({ id: true, holdings: true }).partial(),
  }),
  event('map-redrawn', 'These provinces now lie so', { provinces: z.array(geography) }),
  event('province-removed', 'A province leaves the map, and every domain forgets it', { in: provinceId }),
  event('regent-added', 'A new regent, who has a seat from here on', { regent }),
  event('regent-amended', 'A regent has these new values', {
    regent: regentId,
    change: regent.omit({ id: true, units: true, launched: true, shown: true }).partial(),
  }),
  event('regent-removed', 'A regent leaves the campaign, and every domain forgets them', { regent: regentId }),
  event('domain-amended', 'A regent’s secrets have these new values', {
    regent: regentId,
    change: domainSetup.omit({ regent: true, rp: true, gb: true, coin: true }).partial(),
  }),
  event('orders-spoiled', 'Saved orders that an amendment has made impossible', {
    regent: regentId,
    ...date,
    orders: z.array(z.strictObject({ deed: z.string(), reason: z.string() })),
  }),
]

export type AmendmentEvent = EventOf<typeof amendmentEvents>
