import type { HistoryOutline } from '@leyline/history'

/** What has befallen a character that no scene's journal tells, latest first. */
export function untoldOf(history: HistoryOutline, moment: number, id: string): { n: number; text: string }[] {
  const changes = history
    .eventsOf('sheet-changed')
    .flatMap(({ n, event }) => (event.character === id && event.reason ? { n, text: event.reason } : []))
  const deeds = history
    .eventsOf('scene-witnessed')
    .flatMap(({ n, event }) => (event.by === id && event.scene === null ? { n, text: event.text } : []))
  return [...changes, ...deeds].filter(({ n }) => n <= moment && history.stands(n, moment)).sort((a, b) => b.n - a.n)
}
