import type { When } from '../kernel/calendar.ts'
import type { ProvinceId, RegentId } from '../kernel/ids.ts'
import type { Bid } from './bid.ts'
import type { ArmySighting } from './forces.ts'
import type { Holding } from './province.ts'

export const SUBJECTS = ['treasury', 'orders', 'stances', 'sources', 'armies'] as const
export type ReportSubject = (typeof SUBJECTS)[number]

export type Finding =
  | { readonly subject: 'treasury'; readonly about: RegentId; readonly rp: number; readonly gb: number }
  | { readonly subject: 'orders'; readonly about: RegentId; readonly deeds: readonly string[] }
  | { readonly subject: 'stances'; readonly about: RegentId; readonly stances: readonly Bid[] }
  | { readonly subject: 'sources'; readonly sources: readonly Holding[] }
  | { readonly subject: 'armies'; readonly armies: readonly Pick<ArmySighting, 'of' | 'units'>[] }

/** What a spy or a scryer found. It is true of its date, and never updates itself. */
export type Report = Finding & { readonly in: ProvinceId; readonly when: When }
