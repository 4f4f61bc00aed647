import { Option, type Command } from 'commander'
import { DISCORD_URL, type SignInOptions } from '../accounts/options.ts'
import type { DiscordApplication } from './api.ts'

/** What the host decides about the bot. It belongs to the same application as signing in with Discord. */
export interface DiscordOptions extends Pick<SignInOptions, 'discordClientId' | 'discordUrl'> {
  readonly discordPublicKey?: string | undefined
  readonly discordBotToken?: string | undefined
}

/** Undefined where the host has set up no bot. */
export function discordApplicationOf(options: DiscordOptions): DiscordApplication | undefined {
  const { discordClientId: id, discordPublicKey: publicKey, discordBotToken: botToken, discordUrl } = options
  return id && publicKey && botToken ? { id, publicKey, botToken, url: discordUrl ?? DISCORD_URL } : undefined
}

/** No complaint repeats a value, since one of them is a secret. */
function check(command: Command): void {
  const options = command.opts<DiscordOptions & { publicUrl?: URL }>()
  if (!options.discordPublicKey && !options.discordBotToken) return
  const application = discordApplicationOf(options)
  if (!application || !options.publicUrl)
    return command.error(
      'The Discord bot needs all of --discord-client-id, --discord-public-key, --discord-bot-token and --public-url',
    )
  if (!/^\d+$/.test(application.id)) command.error('--discord-client-id is the application’s ID, which is a number')
  if (!/^[0-9a-f]{64}$/i.test(application.publicKey)) command.error('--discord-public-key has 64 hexadecimal digits')
  if (!/^[!-~]+$/.test(application.botToken)) command.error('--discord-bot-token is the token alone, with no spaces')
}

const OPTIONS = [
  new Option('--discord-public-key <hex>', 'the Discord application’s public key, for the bot').env(
    'LEYLINE_DISCORD_PUBLIC_KEY',
  ),
  new Option('--discord-bot-token <token>', 'its bot’s token').env('LEYLINE_DISCORD_BOT_TOKEN'),
]

export function addDiscordFlags(command: Command): void {
  for (const option of OPTIONS) command.addOption(option)
  command.hook('preAction', check)
}
