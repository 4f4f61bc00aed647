import type { Paper } from '@leyline/history'
import { markdown } from '../letters/markdown.ts'

/** How one kind of forum writes each piece of a paper. Only `escape` is given raw text. */
export interface Markup {
  escape(text: string): string
  title(text: string): string
  heading(text: string): string
  list(lines: readonly string[]): string
  quote(by: string, lines: readonly string[]): string
  readonly strong: readonly [open: string, close: string]
  readonly em: readonly [open: string, close: string]
}

/** One line, in which no name summons anyone: a zero-width space follows each @. */
function tamed(text: string): string {
  return text.replace(/\s+/g, ' ').replaceAll('@', '@\u200b')
}

export const MARKDOWN: Markup = {
  escape: (text) =>
    tamed(text)
      .replace(/[\\`*_[\]<>#|~&$]/g, '\\$&')
      .replace(/^( ?)([-+=])/, '$1\\$2')
      .replace(/^( ?\d+)([.)])/, '$1\\$2'),
  title: (text) => `# ${text}`,
  heading: (text) => `## ${text}`,
  list: (lines) => lines.map((line) => `- ${line}`).join('\n'),
  quote: (by, lines) => [`**${by}**`, ...lines].map((line) => `> ${line}`).join('\n>\n'),
  strong: ['**', '**'],
  em: ['*', '*'],
}

/** BBCode has no escape that all forums share, so brackets become their full-width twins. */
export const BBCODE: Markup = {
  escape: (text) => tamed(text).replaceAll('[', '［').replaceAll(']', '］'),
  title: (text) => `[b][u]${text}[/u][/b]`,
  heading: (text) => `[b]${text}[/b]`,
  list: (lines) => ['[list]', ...lines.map((line) => `[*]${line}`), '[/list]'].join('\n'),
  quote: (by, lines) => `[quote][b]${by}[/b]\n${lines.join('\n')}[/quote]`,
  strong: ['[b]', '[/b]'],
  em: ['[i]', '[/i]'],
}

/** A writer's Markdown as lines of another markup. Its emphasis is kept, and all else becomes text. */
function linesOf(text: string, { escape, strong, em }: Markup): string[] {
  const marks = new Map([
    ['strong_open', strong[0]],
    ['strong_close', strong[1]],
    ['em_open', em[0]],
    ['em_close', em[1]],
    ['softbreak', '\n'],
    ['hardbreak', '\n'],
  ])
  let href = ''
  const written = markdown.parse(text, {}).map(({ type, content, children, info }) => {
    if (type === 'list_item_open') return info ? escape(`${info}. `) : '• '
    if (!children) return content && `${content.split('\n').map(escape).join('\n')}\n`
    const pieces = children.map((token) => {
      if (token.type === 'link_open') href = token.markup === 'autolink' ? '' : ` (${token.attrGet('href')})`
      return marks.get(token.type) ?? escape(token.type === 'link_close' ? href : token.content)
    })
    return `${pieces.join('')}\n`
  })
  return written
    .join('')
    .split('\n')
    .filter((line) => line.trim() !== '')
}

export function setFor(markup: Markup, { title, dateline, lead, parts }: Paper): string {
  const { escape, em } = markup
  return [
    markup.title(escape(title)),
    em[0] + escape(dateline) + em[1],
    ...(lead?.headline ? [markup.heading(escape(lead.headline))] : []),
    ...linesOf(lead?.text ?? '', markup),
    ...parts.flatMap(({ heading, lines, quotations = [] }) => [
      markup.heading(escape(heading)),
      ...(lines.length > 0 ? [markup.list(lines.map(escape))] : []),
      ...quotations.map(({ by, text }) => markup.quote(escape(by), linesOf(text, markup))),
    ]),
  ].join('\n\n')
}
