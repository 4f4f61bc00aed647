import { evolve, tell, type State } from '@leyline/campaign'
import type { Audience, BattleFought } from '@leyline/events'
import type { Tale } from '@leyline/rules/chronicle'
import type { RegentId } from '@leyline/rules/kernel'
import { forceIn, type BattleResult } from '@leyline/rules/war'
import { regentsOf } from '../../war/wording.ts'

export interface Passage extends Tale {
  readonly audience: Audience
}

/** What came of one order. */
export interface Result {
  readonly regent: RegentId
  readonly place: string
  readonly deed: string
  readonly outcome: 'success' | 'failure' | 'void'
  /** Empty where it would only repeat the deed and its outcome. */
  readonly text: string
}

/** A unit as it goes into a battle. */
export type Combatant = BattleResult['units'][number]

export interface DraftBattle {
  readonly event: BattleFought
  readonly text: string
  readonly combatants: readonly Combatant[]
}

/** A drafted outcome, set out to be read. */
export interface DraftOutcome {
  readonly passages: readonly Passage[]
  readonly results: readonly Result[]
  readonly battles: readonly DraftBattle[]
  /** The world that publishing would leave. */
  readonly after: State
}

/** Read from the state, since a battle of simple war does not list its units. */
function combatantsOf({ regents, ruleset }: State, battle: BattleFought): Combatant[] {
  const sides = [battle.attacker, battle.defender].flatMap(regentsOf)
  return [...regents.values()].flatMap((owner) =>
    forceIn(ruleset, owner, battle.in, battle.atSea ? 'sea' : 'land')
      .filter(({ obeys }) => sides.includes(obeys ?? owner.id))
      .map(({ id, health }) => ({ regent: owner.id, unit: id, health })),
  )
}

export function readDraft(state: State): DraftOutcome {
  const passages: Passage[] = []
  const results: Result[] = []
  const battles: DraftBattle[] = []
  let after = state
  for (const { event, audience } of state.review.draft) {
    const tale = tell(event, after)
    if (tale) passages.push({ ...tale, audience })
    if (event.type === 'order-resolved' || event.type === 'order-voided') {
      const { regent, place, deed } = event
      const outcome = event.type === 'order-voided' ? 'void' : event.success ? 'success' : 'failure'
      const isPlain = event.type === 'order-resolved' && !event.check && !event.byLieutenant && !event.overridden
      results.push({ regent, place, deed, outcome, text: isPlain ? '' : (tale?.text ?? '') })
    }
    if (event.type === 'battle-fought')
      battles.push({ event, text: tale?.text ?? '', combatants: combatantsOf(after, event) })
    after = evolve(after, event)
  }
  return { passages, results, battles, after }
}
