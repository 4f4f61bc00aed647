import MarkdownIt from 'markdown-it'

const markdown = new MarkdownIt({ html: false, maxNesting: 20 })

/** The words of some Markdown, a line to each paragraph, for places that would show its marks. */
export function plainText(text: string): string {
  return markdown
    .parse(text, {})
    .map(({ content, children }) =>
      (children?.map((token) => (token.type.endsWith('break') ? ' ' : token.content)).join('') ?? content).trim(),
    )
    .filter((line) => line !== '')
    .join('\n')
}
