import type { Rate } from './limits.ts'

/** What a server accepts of visitors and applicants. Lengths are in characters, and docs/recruiting.md lists them all. */
export const RECRUITING_LIMITS = {
  name: 100,
  contact: 200,
  application: 4000,
  pitch: 20_000,
  withheld: 10_000,
  /** Those of one campaign that are new or on its waiting list. */
  openApplications: 300,
  /** How long an application is kept after it is accepted or declined. */
  keptDays: 180,
  standInDays: 90,
  listedCampaigns: 200,
  /** These three are for each network address. */
  visitRate: { burst: 200, perSecond: 5 } satisfies Rate,
  mapRate: { burst: 30, perSecond: 0.5 } satisfies Rate,
  applicationRate: { burst: 10, perSecond: 1 / 600 } satisfies Rate,
  /** For each Discord user. */
  discordRate: { burst: 20, perSecond: 0.2 } satisfies Rate,
} as const
