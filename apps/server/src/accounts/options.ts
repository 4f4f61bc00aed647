import { InvalidArgumentError, Option, type Command } from 'commander'

export const DISCORD_URL = 'https://discord.com'

/** What the host decides about signing in. */
export interface SignInOptions {
  readonly discordClientId?: string | undefined
  readonly discordClientSecret?: string | undefined
  readonly discordUrl?: string | undefined
}

export interface DiscordLogin {
  readonly clientId: string
  readonly clientSecret: string
  readonly origin: string
}

/** Undefined unless the host has set it up. */
export function discordLoginIn(options: SignInOptions): DiscordLogin | undefined {
  const { discordClientId: clientId, discordClientSecret: clientSecret, discordUrl = DISCORD_URL } = options
  return clientId && clientSecret ? { clientId, clientSecret, origin: discordUrl } : undefined
}

function originIn(text: string): string {
  const url = URL.parse(text)
  if (!url || !/^https?:$/.test(url.protocol)) throw new InvalidArgumentError('Give an http or https address.')
  return url.origin
}

function check(command: Command): void {
  const { discordClientId, discordClientSecret } = command.opts<SignInOptions>()
  if (discordClientSecret && !discordClientId) command.error('--discord-client-secret needs --discord-client-id')
}

export function addSignInFlags(command: Command): void {
  command
    .addOption(
      new Option('--discord-client-id <id>', 'the id of your Discord application').env('LEYLINE_DISCORD_CLIENT_ID'),
    )
    .addOption(
      new Option('--discord-client-secret <secret>', 'its OAuth2 secret, which lets people sign in with Discord').env(
        'LEYLINE_DISCORD_CLIENT_SECRET',
      ),
    )
    .addOption(
      new Option('--discord-url <url>', 'where Discord is, or a stand-in for it')
        .env('LEYLINE_DISCORD_URL')
        .argParser(originIn)
        .default(DISCORD_URL),
    )
    .hook('preAction', check)
}
