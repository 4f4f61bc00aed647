import { ASSISTANT, compareWhen, REFEREE, type Viewer, type When } from '@leyline/rules/kernel'
import type { Store } from '@leyline/store'
import { fromSnapshot, SNAPSHOT_FORMAT, toSnapshot, type Game } from '@leyline/turn'

// A checkpoint is a snapshot of the whole game as a turn began. A rewind or a fork reads the log from there.

/** The last few turns each have one, which is enough to go back two whole turns. */
const KEPT = 4
/** A shorter log is read whole in no time. */
const LEAST_EVENTS = 1000
/** No viewer has such a name, since an assistant reads the referee's stream. */
const NAME = `${ASSISTANT}checkpoint-`

/** One viewer's game as of event `n` of their stream. */
export interface Replayed {
  readonly game: Game
  readonly n: number
}

function nameFor(turn: number): string {
  return `${NAME}${turn % KEPT}`
}

/** Whose stream a snapshot of this name was folded from. */
export function viewerOfSnapshot(name: string): Viewer {
  return name.startsWith(NAME) ? REFEREE : name
}

export async function leaveCheckpoint(store: Store, campaign: string, { game, n }: Replayed): Promise<void> {
  if (n < LEAST_EVENTS) return
  const body = JSON.stringify(toSnapshot(game))
  await store.snapshots.save(campaign, nameFor(game.state.now.turn), SNAPSHOT_FORMAT, { n, body })
}

/** A checkpoint among the first `end` events at which a phase was still to come. One that a rewind has undone serves too. */
export async function checkpointBefore(
  store: Store,
  campaign: string,
  end: number,
  when: When,
): Promise<Replayed | undefined> {
  for (let back = 0; back < KEPT; back++) {
    const snapshot = await store.snapshots.find(campaign, nameFor(when.turn - back), SNAPSHOT_FORMAT)
    if (!snapshot || snapshot.n > end) continue
    const game = fromSnapshot(JSON.parse(snapshot.body))
    if (compareWhen(game.state.now, when) < 0) return { game, n: snapshot.n }
  }
  return undefined
}
