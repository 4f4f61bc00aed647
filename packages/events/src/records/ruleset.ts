import { z } from 'zod'
import { kindOfCourt, taxRate } from './domain.ts'
import { homebrew, unitFigures } from './homebrew.ts'
import { terrain } from './province.ts'

const figure = z.number()
const formula = z.string().meta({ id: 'Formula', description: 'Dice, such as 2d8+2, or a plain number' })
const figuresByKind = z.record(z.string(), z.record(z.string(), figure))

export const options = z
  .strictObject({
    pace: z.enum(['round', 'season']),
    bidding: z.enum(['sealed', 'declared']),
    review: z.boolean(),
    forging: z.enum(['standard', 'discount', 'power']),
    upkeep: z.enum(['standard', 'power-up']),
    sources: z.enum(['public', 'hidden']),
    war: z.enum(['simple', 'full']),
    armies: z.enum(['public', 'hidden']),
    referee: z.enum(['host', 'none']),
    spectatorDelay: z.string().optional(),
  })
  .meta({ id: 'Options' })

export const ruleset = z
  .strictObject({
    edition: z.string(),
    formulas: z.record(z.string(), z.unknown()).meta({ description: 'The figures that only its edition has' }),
    terrain: z.record(terrain, z.strictObject({ highestLevel: figure, road: figure })),
    tax: z.record(taxRate, z.array(formula)),
    holdingIncome: z.array(z.array(formula)),
    lawLevelsPerClaim: figure,
    routesPerProvince: z.array(figure),
    coinPerBar: figure,
    court: z.record(kindOfCourt, figure),
    upkeep: z.strictObject({ assetsPerBar: figure, lieutenant: figure, castle: figure, occupation: figure }),
    loyalty: z.strictObject({
      severeTax: figure,
      lawlessTax: figure,
      occupation: figure,
      noTax: figure,
      victory: figure,
      fullLaw: figure,
      halfLaw: figure,
    }),
    buildingRoll: formula,
    eventRoll: formula,
    events: z.record(
      z.string(),
      z.strictObject({ on: z.array(figure), text: z.string(), rp: figure, gb: figure, loyalty: figure }),
    ),
    ley: z.strictObject({
      upkeep: figure,
      hookUpsPerUpkeep: figure,
      seaMiles: figure,
      dissipatesOn: figure,
      reforgeBonus: figure,
      reforgeTurns: figure,
      ancientMagic: figure,
    }),
    units: z.record(z.string(), z.strictObject(unitFigures)),
    battle: z.strictObject({
      strengthPerStep: figure,
      mostSteps: figure,
      archers: figure,
      cavalry: figure,
      walls: figure,
      blessing: figure,
      losses: z.array(figure),
    }),
    war: z.strictObject({
      moves: figure,
      points: z.record(z.string(), figure),
      terrain: z.record(z.string(), figure),
      alongRoad: figure,
      ships: z.record(z.string(), z.strictObject({ muster: figure, carries: figure, strength: figure, miles: figure })),
      shipWorthPerBar: figure,
      portLevel: figure,
      seaportGb: figure,
      landing: figure,
      healing: figure,
      veteranWins: figure,
      veteran: figure,
      commander: figure,
      abroadPercent: figure,
    }),
    actions: figuresByKind,
    spells: figuresByKind,
    homebrew,
  })
  .meta({ id: 'Ruleset', description: 'Every figure that a campaign plays by' })
