import { z } from 'zod'
import { instant } from './basics.ts'
import { druidSkill, flag, school } from './spells.ts'

const id = z.string()
const ids = z.array(id)
const amount = z.number()
const byId = <T extends z.ZodType>(value: T): z.ZodRecord<z.ZodString, T> => z.record(id, value)

const anySheet = z.strictObject({
  id,
  name: z.string(),
  tradition: z.string(),
  regent: id.nullable(),
  in: id.nullable(),
  dead: z.boolean(),
  conditions: ids,
  marked: ids.optional(),
  effects: z.array(
    z.strictObject({ spell: id, name: z.string(), since: instant, until: instant, flag, wards: z.boolean() }),
  ),
  petitions: z.array(
    z.strictObject({
      id: z.number(),
      text: z.string(),
      verdicts: z.array(z.strictObject({ id, label: z.string() })),
      about: z.record(z.string(), z.unknown()),
    }),
  ),
  petitionsRaised: amount,
  answers: z
    .array(
      z.strictObject({ petition: z.number(), text: z.string(), outcome: z.string(), remark: z.string(), at: instant }),
    )
    .optional(),
  last: z.looseObject({ works: z.boolean(), text: z.string() }).nullable(),
})

const health = { hp: amount, maxHp: amount }
const plainItems = byId(z.strictObject({ text: z.string() }))
const druidSkills = z.partialRecord(druidSkill, amount)

const mageItem = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('component'), text: z.string() }),
  z.strictObject({ kind: z.literal('scroll'), spell: id, language: id, incant: z.string().optional() }),
  z.strictObject({ kind: z.literal('tome'), school, spells: ids, language: id, incants: byId(z.string()) }),
  z.strictObject({ kind: z.literal('wand'), spell: id, charges: amount }),
  z.strictObject({
    kind: z.literal('ritual'),
    skill: id,
    language: id,
    components: ids,
    conditions: z.string(),
    text: z.string(),
  }),
])

export const cast = z.strictObject({ at: instant, received: instant, spell: id, points: amount, from: id.nullable() })

export const SHEETS = {
  none: anySheet.extend({ tradition: z.literal('none'), ...health, skills: ids, items: plainItems }),
  mystic: anySheet.extend({
    tradition: z.literal('mystic'),
    level: amount,
    manaDice: amount,
    ...health,
    intelligence: amount,
    wisdomModifier: amount,
    gold: amount,
    spells: ids,
    well: amount,
    items: plainItems,
    readied: z.boolean(),
    learning: z.strictObject({ spell: id, weeks: amount, hoursDone: amount }).nullable(),
    hourOfDay: amount,
  }),
  druid: anySheet.extend({
    tradition: z.literal('druid'),
    calling: z.enum(['druid', 'bard', 'poet', 'rune-priest']),
    gifted: z.boolean(),
    intelligence: amount,
    end: amount,
    maxEnd: amount,
    hits: amount,
    maxHits: amount,
    stun: amount.optional(),
    maxStun: amount,
    skills: druidSkills,
    spells: byId(amount),
    items: byId(
      z.strictObject({
        kind: z.enum(['other', 'wand', 'staff', 'scroll', 'amulet', 'ring']),
        fine: z.boolean(),
        expensive: z.boolean(),
        exotic: z.boolean(),
      }),
    ),
    materials: byId(amount),
    runes: z.array(z.strictObject({ spell: id, on: id, greatest: z.boolean(), target: id.optional() })),
    giftLostFor: amount,
    circle: z
      .strictObject({
        spell: id,
        with: ids,
        pledges: byId(z.strictObject({ skills: druidSkills, end: amount, hits: amount })),
      })
      .nullable(),
    calls: byId(z.strictObject({ spell: id, casters: amount, agreed: z.boolean() })),
  }),
  'live-action': anySheet.extend({
    tradition: z.literal('live-action'),
    power: amount,
    schools: z.partialRecord(school, amount),
    skills: ids,
    languages: ids,
    incants: byId(z.string()),
    items: byId(mageItem),
    ledger: z.array(cast),
    heard: z.array(instant),
  }),
}

/** Its type has only what all traditions share, as the code that handles any sheet does. */
export const sheet: z.ZodType<z.output<typeof anySheet>> = z
  .union(Object.values(SHEETS))
  .meta({ id: 'Sheet', description: 'A character’s sheet, which only its seat and the referee see' })

export const sheetChanges: z.ZodType<object> = z
  .union(Object.values(SHEETS).map((whole: z.ZodObject) => whole.partial()))
  .meta({ id: 'SheetChanges', description: 'The fields of a sheet that are replaced' })
