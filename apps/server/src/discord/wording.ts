import type { Paper } from '@leyline/history'
import { DISCORD_TEXT } from '../notices/hook-formats.ts'
import { fit, oneLine } from '../notices/wording.ts'
import { plainText } from '../showcase/plain-text.ts'
import { MAP_ATTACHMENT, type DiscordMessage } from './api.ts'

/** Discord's limits, in characters. */
export const MOST = { content: 2000, title: 256, description: 4096 } as const
const LONGEST_LINE = 600
const ACCENT = 0x8a2b1e

/** Someone's own words on one line, which Discord shows just as they were written. */
export function inert(text: string, most = 200): string {
  return fit(oneLine(text), { ...DISCORD_TEXT, most })
}

/** Each reader sees it in their own time zone, with how far off it is. */
export function timeText(at: number): string {
  const seconds = Math.floor(at / 1000)
  return `<t:${seconds}:F> (<t:${seconds}:R>)`
}

/** As many whole lines as fit, and a count of the rest. */
export function within(most: number, lines: readonly string[]): string {
  const whole = lines.join('\n')
  if (whole.length <= most) return whole
  const rest = (count: number): string => `… and ${count} more`
  let room = most - rest(lines.length).length
  const fitting = lines.filter((line) => (room -= line.length + 1) >= 0)
  return [...fitting, rest(lines.length - fitting.length)].join('\n')
}

/** The gazette as one embed, with the map below it. Its title leads to `url`. */
export function gazetteMessage(paper: Paper, map: DiscordMessage['map'], url: string): DiscordMessage {
  const { title, dateline, lead, parts } = paper
  const line = (text: string): string => inert(text, LONGEST_LINE)
  const lines = [
    `*${inert(dateline)}*`,
    ...(lead?.headline ? [`### ${line(lead.headline)}`] : []),
    ...(lead?.text ? plainText(lead.text).split('\n').map(line) : []),
    ...parts.flatMap(({ heading, lines, quotations = [] }) => [
      `### ${line(heading)}`,
      ...lines.map((text) => `- ${line(text)}`),
      ...quotations.map(({ by, text }) => `> **${inert(by)}**: ${line(plainText(text))}`),
    ]),
  ]
  const embed = { title: inert(title, MOST.title), url, color: ACCENT, description: within(MOST.description, lines) }
  return { embeds: [{ ...embed, ...(map && { image: { url: MAP_ATTACHMENT } }) }], map }
}
