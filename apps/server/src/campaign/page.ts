import type { Numbered } from '@leyline/store'

/** The JSON of a page or a frame. Each `n` is spliced into its event's stored text, which is never parsed again. */
export function pageText({ events, more }: { events: readonly Numbered[]; more: boolean }): string {
  return `{"events":[${events.map(({ n, body }) => `{"n":${n},${body.slice(1)}`).join(',')}],"more":${more}}`
}
