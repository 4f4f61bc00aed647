import { isZoneName } from '@leyline/rules/clock'
import { OCCASIONS } from '@leyline/turn'
import { z } from 'zod'

export const CHANNEL_KINDS = ['email', 'discord', 'slack', 'webhook'] as const
export const channelKindSchema = z.enum(CHANNEL_KINDS)
export type ChannelKind = z.output<typeof channelKindSchema>

export const channelSettingsSchema = z.object({
  address: z.string().trim().min(1).max(2000).describe('An e-mail address, or a webhook’s URL'),
  occasions: z
    .array(z.enum(OCCASIONS))
    .max(OCCASIONS.length)
    .default(OCCASIONS.filter((occasion) => occasion !== 'chat')),
  timeZone: z
    .string()
    .max(100)
    .refine(isZoneName, 'There is no such time zone. Give its IANA name, such as Europe/London')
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
  confirmed: z.boolean().describe('False for an e-mail address, until the link that was mailed to it is used'),
  waiting: z.int().describe('How many notices have yet to be sent'),
})
/** A way to reach the holder of a seat. They may have one of each kind. */
export type Channel = z.output<typeof channelSchema>

export const channelListSchema = z.object({
  kinds: z.array(channelKindSchema).describe('The kinds that this server can send by'),
  channels: z.array(channelSchema),
})
export type ChannelList = z.output<typeof channelListSchema>

export const mailStatusSchema = z.object({
  errors: z.array(z.string()).describe('Why the mail server took no mail when it was last tried. Empty if all is well'),
  waiting: z.int().describe('How many notices are kept until it does'),
})
export type MailStatus = z.output<typeof mailStatusSchema>
