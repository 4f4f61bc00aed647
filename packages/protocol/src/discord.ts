import { z } from 'zod'

export const connectCodeSchema = z.object({ code: z.string(), expiresAt: z.iso.datetime() })
/** What is typed after `/connect` in Discord. It works once. */
export type ConnectCode = z.output<typeof connectCodeSchema>

export const discordChannelSchema = z.object({
  invitation: z.string().nullable().describe('Where to add the bot to a Discord server. Null where there is no bot'),
  channel: z
    .object({ name: z.string(), error: z.string().nullable().describe('Why the last post failed, if it did') })
    .nullable(),
})
export type DiscordChannelView = z.output<typeof discordChannelSchema>
