import { commandSchemas, summarise, type Command, type Setup, type Summary } from '@leyline/campaign'
import type { Entry } from '@leyline/events'
import type { Dice } from '@leyline/rules/dice'
import {
  compareWhen,
  isRefusal,
  maySee,
  named,
  REFEREE,
  refuse,
  type Refusal,
  type Viewer,
  type When,
} from '@leyline/rules/kernel'
import {
  alarmAt,
  execute,
  found,
  runClock,
  NEW_GAME,
  openStep,
  PhaseFinder,
  replay,
  type Game,
  type OpenStep,
  type Outcome,
  type PastPhase,
} from '@leyline/turn'
import { describeFault } from '@leyline/rules/words'
import type { z } from 'zod'
import { ScenarioError } from '../error.ts'

/** Noon on a Monday, in UTC. */
const FIRST_MOMENT = Date.UTC(2030, 0, 7, 12)
const HOUR = 3_600_000
const HOURS_IN_A_WEEK = 24 * 7

/** A campaign played in memory, with its whole log. */
export class InMemoryCampaign {
  readonly log: Entry[]
  #game: Game
  #at = FIRST_MOMENT
  #storyAt = FIRST_MOMENT
  readonly #views = new Map<Viewer, { game: Game; read: number }>()

  constructor(setup: Setup, dice: Dice) {
    const { game, entries } = found(setup, dice, this.#at)
    this.#game = game
    this.log = [...entries]
  }

  get game(): Game {
    return this.#game
  }

  get open(): OpenStep {
    const open = openStep(this.#game)
    if (!open) throw new ScenarioError('No phase is open, since the campaign has ended.')
    return open
  }

  /** Sends a command as it was written, as a client would. */
  send(viewer: Viewer, written: { readonly type: string } & Record<string, unknown>, dice: Dice): Refusal | undefined {
    const read = named<z.ZodType<Command>>(commandSchemas, written.type)?.safeParse(written)
    if (!read?.data)
      return refuse(
        'malformed',
        read?.error
          ? `${read.error.issues.map(describeFault).join('. ')}.`
          : `There is no command called ${written.type}.`,
      )
    const command = read.data
    const past = command.type === 'rewind' ? this.findPhase(command) : undefined
    const outcome = execute(this.#game, viewer, command, dice, { at: this.#at, past })
    if (isRefusal(outcome)) return outcome
    this.#take(outcome)
    return undefined
  }

  /** Moves the clock on. Each deadline on the way passes at its own time. */
  wait(milliseconds: number, dice: Dice): void {
    const end = this.#at + milliseconds
    for (let due = alarmAt(this.#game); due !== null && due <= end; due = alarmAt(this.#game)) {
      this.#at = Math.max(this.#at, due)
      const outcome = runClock(this.#game, dice, this.#at)
      if (outcome) this.#take(outcome)
    }
    this.#at = end
  }

  /** Lets the whole hours that the clock has moved go by in the story too. */
  catchUpStory(dice: Dice): void {
    while (this.#at - this.#storyAt >= HOUR) {
      const hours = Math.min(HOURS_IN_A_WEEK, Math.floor((this.#at - this.#storyAt) / HOUR))
      this.#storyAt += hours * HOUR
      this.send(REFEREE, { type: 'direct', do: 'pass-time', hours }, dice)
    }
  }

  findPhase(when: When): PastPhase | undefined {
    const finder = new PhaseFinder(when)
    for (const { event } of this.log) finder.add(event)
    return finder.pastPhase
  }

  #take({ game, entries }: Outcome): void {
    this.#game = game
    for (const entry of entries) this.log.push(entry)
  }

  /** Closes each step of the open phase in turn, once `before` has had its say in it. */
  resolvePhase(dice: Dice, before?: (open: OpenStep) => void): void {
    const phase = this.open
    while (compareWhen(this.open, phase) === 0) {
      const { open } = this
      before?.(open)
      const refusal = this.send(REFEREE, { type: 'resolve', ...open }, dice)
      if (refusal) throw new ScenarioError(refusal.message)
    }
  }

  /** The game as a viewer has it, from the events that they may see and nothing else. */
  viewOf(viewer: Viewer): Game {
    const { game, read } = this.#views.get(viewer) ?? { game: NEW_GAME, read: 0 }
    const seen = this.log.slice(read).flatMap(({ audience, event }) => (maySee(viewer, audience) ? [event] : []))
    const view = { game: replay(seen, game), read: this.log.length }
    this.#views.set(viewer, view)
    return view.game
  }

  summaryFor(viewer: Viewer): Summary {
    return summarise(this.viewOf(viewer).state, viewer)
  }
}
