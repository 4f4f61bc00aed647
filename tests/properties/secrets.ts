import type { Chance } from '@leyline/bots'
import { evolve, type State } from '@leyline/campaign'
import type { GameEvent } from '@leyline/events'
import { DEFAULT_EDITION } from '@leyline/rules/editions'
import type { RegentId } from '@leyline/rules/kernel'
import { crosses, newSpan, RING, sourcesOf } from '@leyline/rules/ley'
import { holdingOf, isWizard, Sight, withDomain, type Domain } from '@leyline/rules/world'
import { NO_INSTRUCTIONS } from '@leyline/rules/hand'

/** A world that differs from the true one in one regent's secrets alone. */
export interface Twin {
  state: State
  /** The events by which another regent fairly finds the secret out. */
  reveals?: (event: GameEvent) => boolean
  /** The owner is bound to hear of it, and that does not bring it into play. */
  isInert?: boolean
}

type Secret = (state: State, owner: RegentId, chance: Chance) => Twin | undefined

function reportOn(owner: RegentId, subject: string) {
  return (event: GameEvent) =>
    event.type === 'report-received' &&
    event.report.subject === subject &&
    'about' in event.report &&
    event.report.about === owner
}

function changing(change: (domain: Domain) => Partial<Domain>, subject = ''): Secret {
  return (state, owner) => ({ state: withDomain(state, owner, change), reveals: reportOn(owner, subject) })
}

const leyLine: Secret = (state, owner, chance) => {
  const sight = new Sight(state, owner)
  const start = chance.pick(sourcesOf(sight).filter(({ level }) => level > 0))?.in
  const end = start && chance.pick(sight.province(start).borders)
  if (!start || !end) return undefined
  const line = newSpan('A secret line', [start, end], { ...state.now, initiative: 0 }, null)
  return {
    state: withDomain(state, owner, ({ lines }) => ({ lines: [...lines, line] })),
    reveals: (event) => event.type === 'lines-sighted' && event.borders.some((border) => crosses(line.path, border)),
  }
}

const hiddenSource: Secret = (state, owner, chance) => {
  const land = chance.pick([...state.provinces.values()].filter((province) => !holdingOf(province, owner, 'source')))
  if (!land || state.options.sources === 'public' || !isWizard(state.regents.get(owner)!)) return undefined
  const holding = { type: 'source', regent: owner, level: 1, contested: false, fortified: 0 } as const
  return {
    state: evolve(state, { type: 'holding-changed', in: land.id, holding, reason: '' }),
    reveals: (event) =>
      (event.type === 'sources-seen' && event.in === land.id) ||
      (event.type === 'report-received' && event.report.in === land.id),
  }
}

const voidOrder: Secret = (state, owner) => ({
  state: withDomain(state, owner, ({ orders }) => ({
    orders: orders.map((saved) => ({
      ...saved,
      orders: [...saved.orders, { do: 'finances', into: 'bars', gb: 1_000_000 }],
    })),
  })),
  reveals: reportOn(owner, 'orders'),
  isInert: true,
})

const privateNote: Secret = (state, owner) => {
  const note = { about: { kind: 'domain', regent: owner }, author: owner, text: 'Trust nobody.', revision: 9 } as const
  return { state: evolve(state, { type: 'note-written', note }) }
}

export const SECRETS: Record<string, Secret> = {
  treasury: changing(({ rp, gb, coin }) => ({ rp: rp + 7, gb: gb + 7, coin: coin + 7 }), 'treasury'),
  stances: changing(
    ({ stances }) => ({ stances: [...stances, { side: 'oppose', against: 'agitate', rp: 3 }] }),
    'stances',
  ),
  household: changing(({ items, lieutenants }) => ({
    items: [...items, RING],
    lieutenants: [...lieutenants, 'A secret friend'],
    spells: DEFAULT_EDITION.spells.map(({ id }) => id),
  })),
  settings: changing(() => ({ court: 'opulent', claims: { everywhere: true, except: [] } })),
  knowledge: changing(() => ({ sightings: [], reports: [], ancientLines: [] })),
  instructions: changing(() => ({ instructions: { ...NO_INSTRUCTIONS, keep: 9, treaties: 'referee' } })),
  leyLine,
  hiddenSource,
  voidOrder,
  privateNote,
}
