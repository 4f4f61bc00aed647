/** A report or a gazette, before it is set for a screen or a forum. All is plain text, but a quotation is Markdown. */
export interface Paper {
  readonly title: string
  readonly dateline: string
  /** The referee's own story, in Markdown. */
  readonly lead?: { readonly headline: string; readonly text: string }
  readonly parts: readonly Part[]
}

export interface Part {
  readonly heading: string
  readonly lines: readonly string[]
  readonly quotations?: readonly { readonly by: string; readonly text: string }[]
}

export function withoutEmpty(parts: readonly Part[]): Part[] {
  return parts.filter(({ lines, quotations = [] }) => lines.length + quotations.length > 0)
}
