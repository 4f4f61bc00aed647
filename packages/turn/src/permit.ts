import type { Command, CommandOf, State } from '@leyline/campaign'
import { type Calendar, forbid, type Refusal, refuse, type Viewer } from '@leyline/rules/kernel'
import { type Game, openStep, type OpenStep } from './game.ts'
import { principalOf } from './proxy.ts'
import {
  ACTORS,
  ALLOWED,
  MANAGERS,
  MANAGERS_AND_REGENTS,
  ORDER_GIVERS,
  PROXIES,
  REFEREE_ONLY,
  roleOf,
  type Senders,
  TREATY_MAKERS,
  WRITERS,
} from './roles.ts'
import {
  always,
  inStep,
  notYet,
  outOfStep,
  outsideReview,
  type Timing,
  untilOrdersClose,
  whilePlaying,
} from './timing.ts'

interface Permit<C> {
  readonly from: Senders | ((command: C, viewer: Viewer) => Senders)
  readonly when: Timing<C>
  /** For what no rewind undoes, and so no rewind makes stale. */
  readonly inAnyEpoch?: true
}

/** Who may send each command, and when. What has no row here is refused. */
const PERMITS: { readonly [T in Command['type']]: Permit<CommandOf<T>> } = {
  orders: { from: ORDER_GIVERS, when: untilOrdersClose },
  bid: { from: ORDER_GIVERS, when: inStep('reactions') },
  offer: { from: TREATY_MAKERS, when: outsideReview },
  treaty: { from: TREATY_MAKERS, when: outsideReview },
  say: { from: MANAGERS_AND_REGENTS, when: always },
  act: { from: ACTORS, when: whilePlaying() },
  seat: { from: ({ regent }, viewer) => (regent === viewer ? MANAGERS_AND_REGENTS : MANAGERS), when: whilePlaying() },
  resolve: {
    from: MANAGERS,
    when: whilePlaying((open, asked, calendar) => outOfStep(open, asked, asked.step ?? open.step, calendar)),
  },
  clock: { from: MANAGERS, when: whilePlaying() },
  pause: { from: MANAGERS, when: whilePlaying() },
  resume: { from: MANAGERS, when: whilePlaying() },
  extend: { from: MANAGERS, when: whilePlaying() },
  end: { from: MANAGERS, when: always },
  describe: { from: WRITERS, when: always, inAnyEpoch: true },
  note: { from: WRITERS, when: always, inAnyEpoch: true },
  annal: { from: MANAGERS, when: always, inAnyEpoch: true },
  gazette: { from: MANAGERS, when: always, inAnyEpoch: true },
  calendar: { from: MANAGERS, when: always, inAnyEpoch: true },
  direct: { from: REFEREE_ONLY, when: whilePlaying() },
  ruling: { from: REFEREE_ONLY, when: whilePlaying() },
  instruct: { from: REFEREE_ONLY, when: whilePlaying() },
  'hand-back': { from: REFEREE_ONLY, when: untilOrdersClose },
  dismiss: { from: REFEREE_ONLY, when: whilePlaying() },
  review: { from: REFEREE_ONLY, when: inStep('review') },
  publish: { from: REFEREE_ONLY, when: inStep('review') },
  rewind: { from: REFEREE_ONLY, when: whilePlaying(notYet) },
}

const KNOWN_TYPES = new Set<unknown>(Object.keys(PERMITS))

/** A command written before a rewind is not for the campaign as it now stands. */
function stale({ epoch }: State, known = epoch): Refusal | undefined {
  if (known === epoch) return undefined
  return refuse(
    'stale-epoch',
    `This was meant for epoch ${known}, but the campaign is in epoch ${epoch}. Each rewind starts a new one.`,
  )
}

/** The sender is judged first, so that nobody but the referee learns anything by naming a regent. */
function notAProxy(state: State, viewer: Viewer, regent: Viewer): Refusal | undefined {
  const answer = PROXIES[roleOf(state, viewer)]
  if (answer !== ALLOWED) return refuse('forbidden', answer)
  return state.regents.has(regent) ? undefined : forbid(`There is no regent called ${regent}.`)
}

/** Why the turn does not take this command in the step where it stands, whoever sends it. */
export function untimely<T extends Command['type']>(
  open: OpenStep | null,
  command: CommandOf<T> & { readonly type: T },
  calendar: Calendar | null,
): Refusal | undefined {
  const { when }: Permit<CommandOf<T>> = PERMITS[command.type]
  return when(open, command, calendar)
}

/** Why this seat may not send this command now, or undefined if the rules may decide it. */
export function notPermitted<T extends Command['type']>(
  game: Game,
  viewer: Viewer,
  command: CommandOf<T> & { readonly type: T },
  epoch?: number,
): Refusal | undefined {
  if (!KNOWN_TYPES.has(command.type)) return refuse('forbidden', 'No seat may send a command of that type.')
  const principal = principalOf(command)
  const objection = principal === undefined ? undefined : notAProxy(game.state, viewer, principal)
  if (objection) return objection
  const { from, inAnyEpoch }: Permit<CommandOf<T>> = PERMITS[command.type]
  const senders = typeof from === 'function' ? from(command, viewer) : from
  const answer = senders[roleOf(game.state, principal ?? viewer)]
  if (answer !== ALLOWED) return refuse('forbidden', answer)
  return (
    (inAnyEpoch ? undefined : stale(game.state, epoch)) ?? untimely<T>(openStep(game), command, game.state.calendar)
  )
}
