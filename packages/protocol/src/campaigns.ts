import { nameSchema, whenFields } from '@leyline/rules/kernel'
import { z } from 'zod'
import { faultSchema, seatQuerySchema } from './stream.ts'

export const campaignListingSchema = z.object({
  id: z.string(),
  name: z.string(),
  createdAt: z.iso.datetime(),
  archivedAt: z.iso.datetime().optional().describe('Present while the host has it archived'),
})
export type CampaignListing = z.output<typeof campaignListingSchema>
export const campaignListSchema = z.object({ campaigns: z.array(campaignListingSchema) })

export const foundedSchema = z.object({
  campaign: z.string(),
  name: z.string(),
  tokens: z.object({
    referee: z.string(),
    spectator: z.string(),
    regents: z.record(z.string(), z.string()),
    characters: z.record(z.string(), z.string()),
  }),
  warnings: z.array(z.string()),
})
/** A new campaign. Only the hashes of its tokens are kept. */
export type Founded = z.output<typeof foundedSchema>

export const foundingHeadersSchema = z.object({
  'idempotency-key': z
    .string()
    .min(16)
    .max(200)
    .optional()
    .describe(
      'Random, and kept as secret as a token. A repeat with the same key founds nothing, and gets the same links',
    ),
})

export const forkSchema = z.object({
  ...whenFields,
  name: nameSchema.optional().describe('The same as the original, if left out'),
})
export type Fork = z.input<typeof forkSchema>

/** No SVG, which can carry scripts. */
export const MAP_IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/avif', 'image/gif'] as const

const extent = z.coerce.number().positive().max(1e9).describe('In the units of the provinces’ positions')
export const mapSizeQuerySchema = seatQuerySchema.extend({ width: extent, height: extent })

export const mapImageSchema = z.object({ width: z.number(), height: z.number(), version: z.string() })
export type MapImage = z.output<typeof mapImageSchema>

export const campaignViewSchema = campaignListingSchema.extend({
  seat: z.string(),
  viewer: z.string().describe('Whose stream this request reads'),
  map: mapImageSchema.nullable(),
  fault: faultSchema.nullable().describe('For the referee: the latest fault since the server started'),
})
export type CampaignView = z.output<typeof campaignViewSchema>
