import type { StoredKind } from '@leyline/events'
import type { ClockSettings } from '@leyline/rules/clock'
import type { Instructions } from '@leyline/rules/hand'
import { HOMEBREW_SECTIONS } from '@leyline/rules/homebrew'
import { ORDER_PHASES } from '@leyline/rules/kernel'
import { kindAmong, builtInKinds, type Bid, type Draft } from '@leyline/rules/orders'
import type { Stage } from '@leyline/scenes'
import { z } from 'zod'
import type { EntryDraft } from '../homebrew/entry-fields.ts'
import { recipientsSchema } from '../letters/threads.ts'
import { COLOURINGS, type Colouring } from '../map/layers.ts'
import type { MapChoices } from '../map/overlays.ts'
import type { Writing } from '../orders/writing.ts'
import type { OldAct, OldOrders, Outgoing } from '../outbox/outgoing.ts'
import type { PhaseDraft } from '../planner/drafts.ts'
import type { RulingDraft } from '../referee/ruling-draft.ts'
import type { OfferDraft } from '../treaties/offer-draft.ts'
import type { WorldDraft } from '../world/draft.ts'
import type { Contents, Upgrade } from './format.ts'

// What each stored key holds. A draft need not be legal, so these check only enough for the page to draw it.

/** A preference or a piece of text, which no upgrade step touches. */
export function plain<T>(schema: z.ZodType<T>): Contents<T> {
  return () => schema
}

function holding<T>(contents: (upgrade: Upgrade) => z.ZodType): Contents<T> {
  return contents as Contents<T>
}

/** A record of the game, whose shape is checked once it is upgraded. It is not rebuilt, so its fields keep their order. */
function record(upgrade: Upgrade, kind: StoredKind, shape: z.ZodRawShape): z.ZodType {
  const schema = z.object(shape)
  return z.preprocess(
    (old) => upgrade(kind, old),
    z.custom((value) => schema.safeParse(value).success),
  )
}

const object = z.looseObject({})
const list = z.array(z.unknown())
const date = { turn: z.number(), phase: z.string() }
const readers = z.union([z.literal('all'), z.array(z.string()).readonly()])
const order = (upgrade: Upgrade): z.ZodType => record(upgrade, 'order', { do: z.string() })

export const TEXT = plain(z.string())
export const NUMBER = plain(z.number())
export const FLAG = plain(z.boolean())
/** A form's answers, by field. */
export const ANSWERS = plain<Draft>(object)
export const READERS = plain(readers)

export const MAP_CHOICES = plain<MapChoices>(
  z.object({
    colouring: z.enum(Object.keys(COLOURINGS) as Colouring[]).catch('realms'),
    overlays: z.record(z.string(), z.boolean()),
  }),
)
export const THREAD = plain(recipientsSchema)
export const THREADS = plain(z.array(recipientsSchema).readonly())
export const SUBJECT = plain(z.string().nullable())

export const OUTGOING = holding<Outgoing>((upgrade) =>
  z.looseObject({ command: record(upgrade, 'command', { id: z.string(), type: z.string() }), queuedAt: z.number() }),
)

export const UNSAVED_ORDERS = holding<readonly OldOrders[]>((upgrade) =>
  z.array(z.looseObject({ ...date, id: z.string(), orders: z.array(order(upgrade)) })),
)

export const PLAN = holding<readonly PhaseDraft[]>((upgrade) =>
  z.array(
    z.looseObject({
      ...date,
      orders: z.array(z.looseObject({ order: order(upgrade) })),
      base: z.array(order(upgrade)).optional(),
    }),
  ),
)

/** A form's answers are upgraded as the order that they would make, with some of its fields still missing. */
function upgradeAnswers(upgrade: Upgrade, kind: string, typed: Draft): { kind: string | null; typed: Draft } {
  const tag = builtInKinds().find(({ id }) => id === kind)?.tag ?? { do: kind }
  const upgraded = object.parse(upgrade('order', { ...typed, ...tag }))
  const isSameKind = Object.entries(tag).every(([key, value]) => upgraded[key] === value)
  return {
    kind: isSameKind ? kind : (kindAmong(builtInKinds(), upgraded)?.id ?? null),
    typed: Object.fromEntries(Object.entries(upgraded).filter(([key]) => !(key in tag))),
  }
}

export const ORDER_FORM = holding<Writing | null>((upgrade) =>
  z
    .looseObject({ kind: z.string().nullable(), typed: object })
    .transform((form) => (form.kind === null ? form : { ...form, ...upgradeAnswers(upgrade, form.kind, form.typed) }))
    .nullable(),
)

export const TRIAL_FORM: Contents<Pick<Writing, 'kind' | 'typed'> | null> = ORDER_FORM

export const RULING_FORM = holding<RulingDraft>((upgrade) =>
  z
    .looseObject({ kind: z.string(), typed: object, reason: z.string(), audience: readers.optional() })
    .transform((form) => {
      if (form.kind === '') return form
      const { do: kind, ...typed } = object.parse(upgrade('ruling', { ...form.typed, do: form.kind }))
      return { ...form, kind, typed }
    }),
)

export const HOMEBREW_FORM = holding<EntryDraft | null>(() =>
  z.looseObject({ section: z.enum(HOMEBREW_SECTIONS), key: z.string().nullable(), entry: object }).nullable(),
)

export const INSTRUCTIONS_FORM = holding<Instructions | null>(() =>
  z.looseObject({ friends: list, enemies: list, wants: list, never: list }).nullable(),
)

/** Text that is being edited. */
export interface RevisedDraft {
  /** The revision that its writer began from. */
  readonly revision: number
  readonly fields: object
}

export const REVISED_FORM = holding<RevisedDraft | null>(() =>
  z.object({ revision: z.number(), fields: object }).nullable(),
)

export const CLOCK_FORM = holding<ClockSettings | null>(() => z.looseObject({ notice: z.string() }).nullable())

const playedPhase = z.object({ turn: z.number(), phase: z.enum(ORDER_PHASES) }).optional()

export const REWIND_FORM = plain(
  z.object({ date: playedPhase, reason: z.string(), scenes: z.boolean(), whole: z.boolean() }),
)

const forkDraft = z.object({
  date: playedPhase,
  name: z.string(),
  /** What makes asking twice harmless. */
  key: z.string().optional(),
  /** The new campaign, once the server has answered. */
  made: z.string().optional(),
})

export type ForkDraft = z.output<typeof forkDraft>
export const FORK_FORM = plain(forkDraft)

const resultDraft = z.object({ victor: z.string(), healths: z.record(z.string(), z.number()) })

/** How a battle came out at the table. A unit that it leaves out is unharmed. */
export type ResultDraft = z.output<typeof resultDraft>
export const RESULT_FORM = plain(resultDraft.nullable())

export const BIDS = holding<readonly Bid[] | null>((upgrade) =>
  z.array(record(upgrade, 'bid', { side: z.string() })).nullable(),
)

export const OFFER = holding<OfferDraft | null>((upgrade) =>
  record(upgrade, 'treaty', { to: z.string(), title: z.string(), gives: object, asks: object }).nullable(),
)

export const QUEUED_ACT = holding<OldAct>((upgrade) =>
  z.looseObject({
    act: record(upgrade, 'command', { id: z.string(), at: z.number(), by: z.string(), do: z.string() }),
  }),
)

export const STAGE = holding<Stage>((upgrade) =>
  record(upgrade, 'stage', { roster: object, characters: object, spellbook: object, scenes: list }),
)

/** The editor's world is a scenario with its regents in a list, and with provinces as a running campaign has them. */
function world(upgrade: Upgrade): z.ZodType {
  const province = record(upgrade, 'province', { id: z.string(), borders: list, holdings: list })
  return z
    .looseObject({ provinces: z.array(province), regents: z.array(z.looseObject({ id: z.string() })) })
    .transform(({ provinces, regents, ...rest }) => {
      const byId = Object.fromEntries(regents.map(({ id, ...regent }) => [id, regent]))
      const scenario = z
        .looseObject({ regents: z.record(z.string(), object) })
        .parse(upgrade('scenario', { ...rest, provinces: {}, regents: byId }))
      return { ...scenario, provinces, regents: regents.map(({ id }) => ({ ...scenario.regents[id], id })) }
    })
}

export const WORLD_DRAFT = holding<WorldDraft>((upgrade) =>
  z.looseObject({
    world: world(upgrade),
    base: world(upgrade).optional(),
    ground: record(upgrade, 'scenario', { provinces: object }).nullish(),
    sources: z.looseObject({ files: list }),
  }),
)
