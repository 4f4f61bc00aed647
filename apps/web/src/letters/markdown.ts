import MarkdownIt from 'markdown-it'
import type { Linker } from '../pages/links.ts'

const WITHIN_LINK = {}

/** HTML is shown as it was typed. An image becomes a link, since fetching one would tell its host who had read it. */
export const markdown = new MarkdownIt({ html: false, breaks: true, maxNesting: 20 }).disable([
  'image',
  'reference',
  'table',
])

markdown.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url)

markdown.core.ruler.push('guest', ({ tokens }) => {
  let isLinked = false
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // A letter's headings rank below those of the page that shows it.
    if (token.type.startsWith('heading_')) token.tag = 'h4'
    if (token.type.startsWith('link_')) isLinked = token.type === 'link_open'
    else if (isLinked) token.meta = WITHIN_LINK
    if (token.type !== 'link_open') continue
    token.attrSet('target', '_blank')
    token.attrSet('rel', 'noopener noreferrer nofollow ugc')
  }
})

const { escapeHtml } = markdown.utils

/** Names lead to their pages, unless they stand within a link of the writer's own. */
markdown.renderer.rules.text = (tokens, place, _, env) => {
  const linker = env?.linker as Linker | undefined
  const text = tokens[place]?.content ?? ''
  const isLinked = tokens[place]?.meta === WITHIN_LINK
  return (linker && !isLinked ? linker(text) : [{ text }])
    .map(({ text, href }) =>
      href ? `<a class="name" href="${escapeHtml(href)}">${escapeHtml(text)}</a>` : escapeHtml(text),
    )
    .join('')
}
