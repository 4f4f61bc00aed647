import MarkdownIt from 'markdown-it'

/** HTML is shown as it was typed. An image becomes a link, since fetching one would tell its host who had read it. */
export const markdown = new MarkdownIt({ html: false, breaks: true, maxNesting: 20 }).disable([
  'image',
  'reference',
  'table',
])

markdown.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url)

markdown.core.ruler.push('guest', ({ tokens }) => {
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // A letter's headings rank below those of the page that shows it.
    if (token.type.startsWith('heading_')) token.tag = 'h4'
    if (token.type !== 'link_open') continue
    token.attrSet('target', '_blank')
    token.attrSet('rel', 'noopener noreferrer nofollow ugc')
  }
})
