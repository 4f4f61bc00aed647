import { OCCASIONS } from '@leyline/turn'
import { z } from 'zod'

export const CHANNEL_KINDS = ['email', 'discord', 'slack', 'webhook'] as const
export const channelKindSchema = z.enum(CHANNEL_KINDS)
export type ChannelKind = z.output<typeof channelKindSchema>

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

export const channelSettingsSchema = z.object({
  address: z.string().trim().min(1).max(2000).describe('An e-mail address, or a webhook’s URL'),
  occasions: z
    .array(z.enum(OCCASIONS))
    .max(OCCASIONS.length)
    .default(OCCASIONS.filter((occasion) => occasion !== 'chat')),
  timeZone: z
    .string()
    .max(100)
    .refine(isTimeZone, 'There is no such time zone')
    .default('UTC')
    .describe('The zone in which deadlines are written, such as Europe/Berlin'),
})
export type ChannelSettings = z.input<typeof channelSettingsSchema>

const channelSchema = z.object({
  kind: channelKindSchema,
  address: z.string(),
  occasions: z.array(z.enum(OCCASIONS)),
  timeZone: z.string(),
  error: z.string().nullable().describe('Why the last attempt failed, if it did'),
  halted: z.boolean().describe('Whether it was refused for good. A test that gets through starts it again'),
  waiting: z.int().describe('How many notices have yet to be sent'),
})
/** A way to reach the holder of a seat. They may have one of each kind. */
export type Channel = z.output<typeof channelSchema>

export const channelListSchema = z.object({
  kinds: z.array(channelKindSchema).describe('The kinds that this server can send by'),
  channels: z.array(channelSchema),
})
export type ChannelList = z.output<typeof channelListSchema>
