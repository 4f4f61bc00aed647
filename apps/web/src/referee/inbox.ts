import type { GameEvent } from '@leyline/events'
import { isNonPlayer } from '@leyline/rules/hand'
import { REFEREE, type RegentId } from '@leyline/rules/kernel'
import { isSameTreaty } from '@leyline/rules/treaties'
import type { Trouble } from '@leyline/rules/world'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { keyOf, threadOf, type Letter } from '../letters/threads.ts'

type Offered = Extract<GameEvent, { type: 'treaty-offered' }>['treaty']

/** Something that waits for a realm with no player. `n` is its place in the referee's stream. */
export type InboxItem = { readonly n: number; readonly regent: RegentId } & (
  | { readonly kind: 'letter'; readonly letter: Letter['event'] }
  | { readonly kind: 'offer'; readonly treaty: Offered }
  | { readonly kind: 'event'; readonly trouble: Trouble }
)

type Source = Pick<Campaign, 'history' | 'state' | 'recall'>

/** A letter waits until its reader next writes in its thread. */
function letters({ history, state }: Source): InboxItem[] {
  const waiting = new Map<string, InboxItem[]>()
  for (const { n, event: letter } of history.eventsOf('said')) {
    if (letter.to === 'all' || letter.from === REFEREE) continue
    const thread = keyOf(threadOf(letter))
    waiting.delete(`${thread}${letter.from}`)
    if (isNonPlayer(state, letter.from)) continue
    for (const regent of letter.to.filter((seat) => isNonPlayer(state, seat))) {
      const items = waiting.get(`${thread}${regent}`) ?? []
      items.push({ kind: 'letter', n, regent, letter })
      waiting.set(`${thread}${regent}`, items)
    }
  }
  return [...waiting.values()].flat()
}

function offers({ history, state }: Source): InboxItem[] {
  return history.eventsOf('treaty-offered').flatMap(({ n, event: { treaty } }) => {
    const standing =
      isNonPlayer(state, treaty.to) && state.domains.get(treaty.to)?.treaties.find((each) => isSameTreaty(each, treaty))
    return standing && standing.status === 'offered' && history.stands(n, history.length)
      ? { kind: 'offer', n, regent: treaty.to, treaty }
      : []
  })
}

/** A trouble is over by the turn after the one in which it arose. */
function events(source: Source): InboxItem[] {
  const { state } = source
  const recent = source.recall((history) =>
    history.spansOf(state.now.turn - 1, state.now.turn).flatMap((span) => history.between(...span)),
  )
  if (!recent) return []
  const arisen = new Map(
    recent.flatMap(({ n, event }) =>
      event.type === 'trouble-arose' ? [[`${event.trouble.event} ${event.regent}`, n] as const] : [],
    ),
  )
  return [...state.domains.values()]
    .filter(({ regent }) => isNonPlayer(state, regent))
    .flatMap(({ regent, troubles }) =>
      troubles.map((trouble): InboxItem => ({
        kind: 'event',
        n: arisen.get(`${trouble.event} ${regent}`) ?? 1,
        regent,
        trouble,
      })),
    )
}

/** Oldest first, and apart from what the referee has dismissed. */
export function inboxOf(
  source: Source,
  kinds = [letters, offers, events],
): { waiting: InboxItem[]; dismissed: InboxItem[] } {
  const isDismissed = new Map<number, boolean>()
  for (const { event } of source.history.eventsOf('inbox-sorted'))
    for (const n of event.events) isDismissed.set(n, event.dismissed)
  const all = kinds.flatMap((itemsIn) => itemsIn(source)).sort((a, b) => a.n - b.n)
  return { waiting: all.filter(({ n }) => !isDismissed.get(n)), dismissed: all.filter(({ n }) => isDismissed.get(n)) }
}

/** Bots see to their own random events, so only what people have sent calls for attention. */
export function lettersWaiting(source: Source): number {
  return inboxOf(source, [letters, offers]).waiting.length
}
