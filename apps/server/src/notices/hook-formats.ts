import type { StoredChannel } from '@leyline/store'
import { VERSION } from '../version.ts'
import type { OutgoingNotice } from './transport.ts'
import { digest, type Style } from './wording.ts'

/** What one service takes at its webhooks. */
export interface HookFormat {
  readonly paceMs: number
  readonly userAgent?: string
  /** Discord takes Slack's format too. */
  readonly mayBeDiscord?: boolean
  readonly query?: Readonly<Record<string, string>>
  write(notices: readonly OutgoingNotice[], channel: StoredChannel): { body: object; count: number }
}

/** Services that only imitate these two may ignore the settings below, but none finds a name after a zero-width space. */
const INERT_AT = '@\u200B'

/** A link is left whole, but for the two mentions that reach a whole server. */
function inertLink(url: string): string {
  return url.replace(/@(?=everyone|here)/g, '%40')
}

export const DISCORD_TEXT: Style = {
  most: 2000,
  escape: (character) => (character === '@' ? INERT_AT : character.replace(/[\\*_~`|<>#[\]()-]/, '\\$&')),
  // Discord reads a link up to the next space, and would take in the backslash of whatever follows.
  link: (url, next) => inertLink(url) + (/^[.,:;!?'"]*(\s|$)/.test(next) ? '' : ' '),
}
const SUPPRESS_EMBEDS = 1 << 2

export const DISCORD: HookFormat = {
  paceMs: 2000,
  mayBeDiscord: true,
  // Discord may block any other form.
  userAgent: `DiscordBot (Leyline, ${VERSION})`,
  // Without it, a message that is lost gives no error.
  query: { wait: 'true' },
  write(notices, { timeZone }) {
    const { text, count } = digest(notices, timeZone, DISCORD_TEXT)
    return { count, body: { content: text, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS } }
  },
}

const SLACK_ESCAPES = new Map(Object.entries({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '@': INERT_AT }))
const SLACK_TEXT: Style = {
  most: 3000,
  escape: (character) => SLACK_ESCAPES.get(character) ?? character,
  link: (url) => inertLink(url).replaceAll('&', '&amp;'),
}

export const SLACK: HookFormat = {
  paceMs: 1000,
  mayBeDiscord: true,
  write(notices, { timeZone }) {
    const { text, count } = digest(notices, timeZone, SLACK_TEXT)
    return { count, body: { text, mrkdwn: false, link_names: false, unfurl_links: false, unfurl_media: false } }
  },
}

export const PLAIN: HookFormat = {
  paceMs: 1000,
  write: (notices, { campaign, seat }) => ({
    count: notices.length,
    body: {
      campaign,
      seat,
      notices: notices.map(({ at, deadline, ...notice }) => ({
        ...notice,
        at: new Date(at).toISOString(),
        deadline: deadline === null ? null : new Date(deadline).toISOString(),
      })),
    },
  }),
}
