import type { StoredNotice } from './transport.ts'

const ELLIPSIS = '…'

/** How a service wants its text. */
export interface Style {
  /** In UTF-16 code units, which no service counts more of. */
  readonly most: number
  /** Makes one character stand for itself. */
  escape(character: string): string
  /** Writes a URL, where escaping would break it. It is given the few characters that follow. */
  link?(url: string, next: string): string
}

/** A URL, without the punctuation after it or a bracket that it did not open. Or else any one character. */
const PIECE = /(\bhttps?:\/\/(?:[\p{L}\p{N}_~:/?#@!$&'*+,;=%.-]|\([\p{L}\p{N}_,%.-]*\)){1,1000}(?<![~:?!'*,;.]))|./gsu

/** Escapes text and cuts it to fit, never within a character, its escape or a link. */
export function fit(text: string, { most, escape, link }: Style): string {
  let [whole, cut] = ['', '']
  for (const { 0: piece, 1: url, index } of text.matchAll(link ? PIECE : /./gsu)) {
    const end = index + piece.length
    if (whole.length < most) cut = whole
    whole += link && url ? link(url, text.slice(end, end + 8)) : escape(piece)
    if (whole.length > most) return cut + ELLIPSIS
  }
  return whole
}

export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, ' ')
}

export function titleOf({ campaignName, headline }: StoredNotice): string {
  return oneLine(`${campaignName}: ${headline}`)
}

/** Its lines are indented, so that no letter can pass itself off as a further notice. */
function paragraphOf(notice: StoredNotice, timeZone: string): string {
  const lines = notice.lines.flatMap((line) => line.split(/[\n\v\f\r\u0085\u2028\u2029]+/)).map(oneLine)
  const clock = { timeZone, dateStyle: 'full', timeStyle: 'long' } as const
  if (notice.deadline !== null) lines.push(`Deadline: ${new Date(notice.deadline).toLocaleString('en-GB', clock)}`)
  return [titleOf(notice), ...lines.map((line) => `│ ${line}`)].join('\n')
}

/** As many whole notices as fit in one message, and the seat's address. A first one that is too long is cut. */
export function digest(
  notices: readonly StoredNotice[],
  timeZone: string,
  style: Style,
): { text: string; count: number } {
  const url = notices[0]?.url
  const foot = url && url.length < style.most / 2 ? `\n\n${url}` : ''
  const most = style.most - foot.length
  let [text, count] = ['', 0]
  for (const notice of notices) {
    const longer = (count > 0 ? `${text}\n\n` : '') + fit(paragraphOf(notice, timeZone), { ...style, most })
    if (longer.length > most) break
    ;[text, count] = [longer, count + 1]
  }
  return { text: text + foot, count }
}
