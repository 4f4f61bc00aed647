import { z } from 'zod'
import { effect } from './effect.ts'

const figure = z.number()
const effects = z.array(effect)

export const unitFigures = {
  muster: figure,
  pay: figure,
  strength: figure,
  traits: z.array(z.enum(['archers', 'cavalry', 'pikes', 'mercenary', 'conjured'])),
}

const wording = { title: z.string().optional(), text: z.string().optional() }

export const homebrew = z
  .strictObject({
    disable: z.array(z.string()),
    terrains: z.record(
      z.string(),
      z.strictObject({
        ...wording,
        maxLevel: figure,
        road: figure,
        colour: z.string().optional(),
        looksLike: z.string().optional(),
      }),
    ),
    holdings: z.record(z.string(), z.strictObject({ ...wording, rp: figure, gb: figure })),
    units: z.record(z.string(), z.strictObject({ ...wording, ...unitFigures })),
    assets: z.record(
      z.string(),
      z.strictObject({
        ...wording,
        gb: figure,
        rp: figure,
        upkeep: figure,
        limit: figure.optional(),
        eachTurn: effects,
      }),
    ),
    actions: z.record(
      z.string(),
      z.strictObject({
        ...wording,
        in: z.enum(['own-province', 'any-province', 'own-holding']).optional(),
        gb: figure,
        rp: figure,
        target: figure.optional(),
        free: z.boolean(),
        limit: figure.optional(),
        effects,
        onFailure: effects,
      }),
    ),
    spells: z.record(
      z.string(),
      z.strictObject({
        ...wording,
        magic: z.enum(['arcane', 'divine']),
        level: figure,
        caster: figure,
        rp: figure,
        gb: figure,
        effects,
      }),
    ),
    events: z.record(z.string(), z.strictObject({ ...wording, rolls: z.array(figure), effects })),
  })
  .meta({ id: 'Homebrew', description: 'What the referee has added to the rules, and switched off' })
