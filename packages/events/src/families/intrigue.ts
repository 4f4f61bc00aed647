import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { provinceId, regentId as regent } from '../records/basics.ts'
import { report } from '../records/domain.ts'
import { holding } from '../records/province.ts'

export const intrigueEvents = [
  event('report-received', 'A spy or a scryer reports', { regent, report }),
  event('spy-caught', 'A regent learns who spied on them', { regent, in: provinceId, spy: regent }),
  event('province-scried', 'A regent sees into a province for the rest of the round', { regent, in: provinceId }),
  event('sources-seen', 'The rivals’ hidden sources in a province', {
    regent,
    in: provinceId,
    sources: z.array(holding),
  }),
]

export type IntrigueEvent = EventOf<typeof intrigueEvents>
