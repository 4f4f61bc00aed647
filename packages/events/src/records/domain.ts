import { z } from 'zod'
import { provinceId, regentId, spellId, unitId, when } from './basics.ts'
import { check } from './dice.ts'
import { asset, lastingEffect } from './effect.ts'
import { armySighting, armyStance, commander, route } from './forces.ts'
import { ancientLine, border, borrowedPower, line, loan, path } from './ley.ts'
import { bid, declaration, savedOrders } from './orders.ts'
import { holding } from './province.ts'
import { unit } from './regent.ts'
import { treaty } from './treaty.ts'

export const kindOfCourt = z.enum(['none', 'modest', 'fine', 'opulent'])
export const court = z.union([kindOfCourt, z.number().describe('The GB that it costs a turn')])
export const taxRate = z.enum(['none', 'light', 'moderate', 'severe'])

export const taxes = z
  .strictObject({ everywhere: taxRate, except: z.array(z.strictObject({ in: provinceId, value: taxRate })) })
  .meta({ id: 'Taxes' })

export const claims = z
  .strictObject({ everywhere: z.boolean(), except: z.array(z.strictObject({ in: provinceId, value: z.boolean() })) })
  .meta({ id: 'Claims', description: 'Whether law in other rulers’ provinces claims its share of their tax' })

export const trouble = z
  .strictObject({
    event: z.string(),
    text: z.string(),
    in: provinceId.nullable(),
    rp: z.number(),
    gb: z.number(),
    loyalty: z.number(),
  })
  .meta({ id: 'Trouble', description: 'A random event, and what it costs if it goes unanswered' })

export const matter = z
  .strictObject({
    id: z.number(),
    kind: z.enum(['custom', 'adventure', 'training', 'fate']),
    text: z.string(),
    when,
    paid: z.strictObject({ rp: z.number(), gb: z.number() }).optional().describe('With a free-text order'),
    free: z.boolean().optional().describe('It was given as a free action'),
    check: check.optional().describe('The latest roll that the referee has called for'),
  })
  .meta({ id: 'Matter', description: 'Something that waits for the referee’s word' })

export const work = z
  .strictObject({
    in: provinceId,
    type: z.string().describe('A building, or the type of a holding that is being walled'),
    levels: z.number(),
    remaining: z.number().describe('GB of building left to do'),
  })
  .meta({ id: 'Work' })

export const march = z.strictObject({ owner: regentId, units: z.array(unitId), path }).meta({ id: 'March' })

const found = { in: provinceId, when }

export const report = z
  .discriminatedUnion('subject', [
    z.strictObject({ subject: z.literal('treasury'), ...found, about: regentId, rp: z.number(), gb: z.number() }),
    z.strictObject({ subject: z.literal('orders'), ...found, about: regentId, deeds: z.array(z.string()) }),
    z.strictObject({ subject: z.literal('stances'), ...found, about: regentId, stances: z.array(bid) }),
    z.strictObject({ subject: z.literal('sources'), ...found, sources: z.array(holding) }),
    z.strictObject({
      subject: z.literal('armies'),
      ...found,
      armies: z.array(z.strictObject({ of: regentId, units: z.array(unit) })),
    }),
  ])
  .meta({ id: 'Report', description: 'What a spy or a scryer found' })

export const instructions = z
  .strictObject({
    friends: z.array(regentId),
    enemies: z.array(regentId),
    wants: z.array(provinceId),
    keep: z.number(),
    never: z.array(z.string()),
    treaties: z.enum(['bot', 'referee']),
  })
  .meta({ id: 'Instructions', description: 'What the referee asks of any bot that plays a regent' })

export const domainSetup = z
  .strictObject({
    regent: regentId,
    rp: z.number(),
    gb: z.number(),
    coin: z.number(),
    court,
    taxes,
    claims,
    lieutenants: z.array(z.string()),
    commanders: z.array(commander),
    items: z.array(z.string()),
    spells: z.array(spellId),
    assets: z.array(asset),
    effects: z.array(lastingEffect),
    lines: z.array(line),
    ancientLines: z.array(ancientLine),
    sightings: z.array(z.strictObject({ between: border, when })),
    stances: z.array(bid),
    instructions: instructions.nullable(),
  })
  .meta({ id: 'DomainSetup', description: 'The part of a domain that a scenario sets' })

export const domain = z
  .strictObject({
    ...domainSetup.shape,
    research: z.array(spellId),
    training: z.number(),
    works: z.array(work),
    troubles: z.array(trouble),
    matters: z.array(matter),
    mattersRaised: z.number(),
    treaties: z.array(treaty),
    offersMade: z.array(z.strictObject({ to: regentId, others: z.array(regentId).optional(), count: z.number() })),
    faded: z.array(z.strictObject({ path, when })),
    lent: z.array(loan),
    borrowed: z.array(borrowedPower),
    reports: z.array(report),
    sourcesSeen: z.array(z.strictObject({ in: provinceId, sources: z.array(holding) })),
    armiesSeen: z.array(armySighting),
    routes: z.array(route),
    armyStances: z.array(armyStance),
    orders: z.array(z.strictObject(savedOrders)),
    used: z.array(z.strictObject({ key: z.string(), amount: z.number() })),
    victories: z.array(provinceId),
    turnInitiative: z.strictObject({ total: z.number(), tiebreak: z.number() }).optional(),
    phase: z.strictObject({
      declarations: z.array(declaration),
      bids: z.array(bid),
      accepts: z.array(regentId),
      scried: z.array(provinceId),
      marches: z.array(march),
      initiative: z.number(),
    }),
  })
  .meta({ id: 'Domain', description: 'All that only a regent and the referee know' })
