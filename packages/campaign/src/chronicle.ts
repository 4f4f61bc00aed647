import type { GameEvent } from '@leyline/events'
import { TaleWriter, WORLD_TOPICS, worldTellers, type Tale, type Tellers } from '@leyline/rules/chronicle'
import { sceneTellers, type State } from '@leyline/scenes'

const tellers: Tellers<GameEvent, State> = { ...worldTellers, ...sceneTellers }

/** An event as a plain sentence, from nothing but the event and what its viewer knew before it. */
export function tell(event: GameEvent, stateBefore: State): Tale | null {
  const teller = tellers[event.type] as (event: GameEvent, writer: TaleWriter<State>) => Tale | null
  return teller(event, new TaleWriter(stateBefore))
}

const TYPES = { ...WORLD_TOPICS, Scenes: Object.keys(sceneTellers) }
const THE_REST = 'Turns and rulings'

/** The kinds of news by which a reader can sift the chronicle. */
export type Topic = keyof typeof TYPES | typeof THE_REST

export const TOPICS = [...Object.keys(TYPES), THE_REST] as Topic[]

const topics = new Map(Object.entries(TYPES).flatMap(([topic, types]) => types.map((type) => [type, topic as Topic])))

export function topicOf(type: GameEvent['type']): Topic {
  return topics.get(type) ?? THE_REST
}
