import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { provinceId, regentId as regent } from '../records/basics.ts'
import { report } from '../records/domain.ts'
import { seenArmy } from '../records/forces.ts'
import { holding } from '../records/province.ts'
import { unit } from '../records/regent.ts'

export const intrigueEvents = [
  event('report-received', 'A spy or a scryer reports', { regent, report }),
  event('spy-caught', 'A regent learns who spied on them', { regent, in: provinceId, spy: regent }),
  event('province-scried', 'A regent sees into a province for the rest of the round', { regent, in: provinceId }),
  event('sources-seen', 'The rivals’ hidden sources in a province', {
    regent,
    in: provinceId,
    sources: z.array(holding),
  }),
  event('army-seen', 'What a regent knows of a rival’s hidden units in a province', { regent, ...seenArmy }),
  event('army-shown', 'The hidden units that a siege, an occupation or a blockade shows to all', {
    regent,
    units: z.array(unit),
  }),
]

export type IntrigueEvent = EventOf<typeof intrigueEvents>
