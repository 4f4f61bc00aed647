import { Option, type Command } from 'commander'
import type { NoticeOptions } from './transports.ts'

/** The URL may hold a password, so no complaint repeats it. */
function check(command: Command): void {
  const { smtpUrl, mailFrom } = command.opts<NoticeOptions>()
  if (!smtpUrl) return
  if (!/^smtps?:$/.test(URL.parse(smtpUrl)?.protocol ?? '')) command.error('--smtp-url starts with smtp:// or smtps://')
  if (!mailFrom?.includes('@')) command.error('--smtp-url needs --mail-from, the address that mail comes from')
}

export function addNoticeFlags(command: Command): void {
  command
    .addOption(
      new Option('--smtp-url <url>', 'the mail server, such as smtps://user:password@mail.example.org').env(
        'LEYLINE_SMTP_URL',
      ),
    )
    .addOption(new Option('--mail-from <address>', 'the sender of e-mail').env('LEYLINE_MAIL_FROM'))
    .addOption(
      new Option('--private-webhooks <policy>', 'whether webhooks may reach private networks and this machine')
        .env('LEYLINE_PRIVATE_WEBHOOKS')
        .choices(['refuse', 'allow'])
        .default('refuse'),
    )
    .hook('preAction', check)
}
