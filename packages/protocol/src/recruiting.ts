import type { State } from '@leyline/campaign'
import { isStorable, nameSchema, type Calendar } from '@leyline/rules/kernel'
import type { Province, Regent } from '@leyline/rules/world'
import { z } from 'zod'
import type { MapImage } from './campaigns.ts'
import { lineOf } from './line.ts'
import { RECRUITING_LIMITS as MOST } from './recruiting-limits.ts'
import { seatQuerySchema } from './stream.ts'

/** The server's own path for a campaign's page. */
export function pagePath(campaign: string): string {
  return `/p/${encodeURIComponent(campaign)}`
}

function proseOf(longest: number): z.ZodString {
  return z.string().trim().max(longest).refine(isStorable, 'This cannot hold a NUL or half of a surrogate pair')
}

export const playerNameSchema = lineOf(z.string().trim(), MOST.name)

export const pageSettingsSchema = z.object({
  visibility: z
    .enum(['private', 'unlisted', 'listed'])
    .describe('Who sees the page: those with a seat, anyone with its address, or the home page’s visitors too'),
  pitch: proseOf(MOST.pitch).default('').describe('In Markdown'),
  tableRules: proseOf(MOST.pitch).default('').describe('House rules that no figure holds, in Markdown'),
  takesApplications: z.boolean().default(true),
  withheld: z.array(nameSchema).max(MOST.withheld).default([]).describe('Regents who are not on offer'),
  revision: z
    .int()
    .min(0)
    .optional()
    .describe('The revision that its writer began from. If there has been another since, it is refused'),
})
export type PageSettingsInput = z.input<typeof pageSettingsSchema>
export type PageSettings = Required<z.output<typeof pageSettingsSchema>>

const realmListingSchema = z.object({
  seat: z.string(),
  name: z.string(),
  colour: z.string(),
  provinces: z.int(),
  holdings: z.int(),
  caster: z.enum(['arcane', 'divine']).nullable(),
  status: z
    .enum(['played', 'promised', 'vacant', 'withheld'])
    .describe('A promised realm waits for an accepted applicant to take it'),
  player: z.string().nullable(),
  standIn: z.object({ name: z.string(), until: z.iso.datetime() }).nullable(),
})
export type RealmListing = z.output<typeof realmListingSchema>

export const rosterSchema = z.object({ referee: z.string().nullable(), realms: z.array(realmListingSchema) })
/** Who plays whom. */
export type PlayerRoster = z.output<typeof rosterSchema>

const campaignCardSchema = z.object({
  id: z.string(),
  name: z.string(),
  teaser: z.string().describe('The start of the pitch, as plain text'),
  edition: z.string(),
  date: z.string(),
  ended: z.boolean(),
  vacancies: z.int(),
  takesApplications: z.boolean(),
})
export type CampaignCard = z.output<typeof campaignCardSchema>
export const campaignCardsSchema = z.object({ campaigns: z.array(campaignCardSchema) })

export const publicPageSchema = campaignCardSchema.extend({
  ...rosterSchema.shape,
  visibility: pageSettingsSchema.shape.visibility,
  pitch: z.string(),
  tableRules: z.string(),
  houseRules: z.array(z.string()).describe('How its options, figures and homebrew differ from the edition’s'),
  pace: z.string(),
  deadline: z.iso.datetime().nullable(),
  paused: z.boolean(),
  delay: z.number().describe('How far behind play the page is kept, in milliseconds'),
  picture: z.string().nullable().describe('Changes when the picture of the map does. Null with no map'),
})
export type PublicPage = z.output<typeof publicPageSchema>

/** The map of a campaign's page. */
export interface PublicAtlas {
  readonly provinces: readonly Province[]
  readonly regents: readonly Pick<Regent, 'id' | 'name' | 'colour'>[]
  readonly homebrew: State['ruleset']['homebrew']
  readonly calendar: Calendar | null
  readonly scenery: MapImage | null
}

export const applyingHeadersSchema = z.object({
  'idempotency-key': z
    .string()
    .min(16)
    .max(200)
    .optional()
    .describe('Random, and kept as secret as a token. The same application with the same key is stored once'),
})

export const applicationFormSchema = z.object({
  seat: nameSchema.nullable().describe('A vacant realm’s regent, or null for whichever falls vacant'),
  name: playerNameSchema.describe('It is shown on the campaign’s page once the applicant plays'),
  contact: lineOf(z.string().trim(), MOST.contact).or(z.literal('')).default('').describe('For the referee alone'),
  text: proseOf(MOST.application).min(1, 'Write a few lines').describe('Plain text, for the referee alone'),
})
export type ApplicationForm = z.input<typeof applicationFormSchema>

export const applicationSchema = z.object({
  ...applicationFormSchema.shape,
  id: z.string(),
  status: z
    .enum(['new', 'waiting', 'declined', 'accepted', 'seated', 'lapsed'])
    .describe('An accepted one is seated once its link is opened, and lapses when that link ends'),
  reply: z.string(),
  sentAt: z.iso.datetime(),
})
export type Application = z.output<typeof applicationSchema>

export const ownApplicationSchema = applicationSchema.extend({
  campaign: z.string(),
  campaignName: z.string(),
  seatName: z.string().nullable(),
  place: z.int().nullable().describe('On the waiting list, from 1'),
})
export type OwnApplication = z.output<typeof ownApplicationSchema>

export const applicationQuerySchema = seatQuerySchema.extend({ application: z.string().regex(/^[0-9a-f]{16}$/) })

export const decisionSchema = z.object({
  status: z.enum(['accepted', 'declined', 'waiting']),
  seat: nameSchema.optional().describe('The realm to give, if not the one that was asked for'),
  reply: proseOf(MOST.application).default('').describe('Plain text, for the applicant'),
})
export type ApplicationDecision = z.input<typeof decisionSchema>

export const recruitingSchema = rosterSchema.extend({
  settings: pageSettingsSchema.required(),
  applications: z.array(applicationSchema).describe('Oldest first'),
})
export type Recruitment = z.output<typeof recruitingSchema>

export const playerQuerySchema = seatQuerySchema.extend({
  for: nameSchema.optional().describe('For the referee: the seat whose player it is'),
})
export const playerSchema = z.object({ name: playerNameSchema.nullable() })

export const standInSchema = z.object({
  name: playerNameSchema,
  until: z.iso.datetime({ offset: true }).describe(`At most ${MOST.standInDays} days from now`),
})
export type StandInTerms = z.input<typeof standInSchema>

export const playersViewSchema = rosterSchema.extend({
  name: z.string().nullable().describe('That of this seat’s own player'),
  standsIn: z.boolean().describe('Whether it is a stand-in who asks'),
  discord: z
    .object({ user: z.string().nullable() })
    .nullable()
    .describe('The Discord user connected to this seat. Null where the server has no bot'),
})
export type PlayersView = z.output<typeof playersViewSchema>
