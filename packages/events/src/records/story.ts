import { z } from 'zod'
import { provinceId, regentId, unitId } from './basics.ts'
import { holding } from './province.ts'

export const subject = z
  .discriminatedUnion('kind', [
    z.strictObject({ kind: z.enum(['regent', 'domain']), regent: regentId }),
    z.strictObject({ kind: z.literal('province'), in: provinceId }),
    z.strictObject({ kind: z.literal('holding'), in: provinceId, type: holding.shape.type, regent: regentId }),
    z.strictObject({ kind: z.literal('unit'), regent: regentId, unit: unitId }),
  ])
  .meta({ id: 'Subject', description: 'Something that has a page' })

const revision = z.number().describe('How many times it has been written')

export const page = z
  .strictObject({
    about: subject,
    name: z.string().nullable().describe('The name given to it here. A regent or a province takes it as its own'),
    description: z.string().describe('In Markdown'),
    picture: z.string().optional().describe('A regent’s arms or portrait, as a data URL'),
    hidden: z.boolean().describe('Whether it is a hidden source’s, and so its holder’s secret'),
    revision,
  })
  .meta({ id: 'Page' })

export const note = z
  .strictObject({ about: subject, author: regentId, text: z.string(), revision })
  .meta({ id: 'Note' })

export const annal = z
  .strictObject({ number: z.number(), year: z.number(), season: z.string().nullable(), text: z.string(), revision })
  .meta({ id: 'Annal', description: 'An entry in the history before the first turn. With no text, it is erased' })

export const gazette = z
  .strictObject({
    turn: z.number(),
    headline: z.string(),
    lead: z.string().describe('In Markdown'),
    rumours: z.array(z.string()),
    omitted: z.array(z.string()).describe('The sentences that are left out'),
    revision,
  })
  .meta({ id: 'GazetteEdits', description: 'What the referee has made of one season’s gazette' })

export const calendar = z
  .strictObject({
    year: z.number().describe('The year of turn 1'),
    era: z.string(),
    seasons: z.array(z.string()),
    rounds: z.array(z.string()),
  })
  .meta({ id: 'Calendar' })
