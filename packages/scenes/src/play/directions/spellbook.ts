import { forbid, idSchema, isRefusal, named, type Refusal } from '@leyline/rules/kernel'
import { z } from 'zod'
import { titleSchema } from '../../stage/sheet.ts'
import { traditionNamed, traditionOf } from '../../traditions/registry.ts'
import type { StageWriter } from '../../traditions/writer.ts'
import { readSpell, sheetFlaw } from '../reading.ts'
import { MOST_PERSONAL_SPELLS, openBook } from '../setup.ts'
import { defineDirection } from './direction.ts'

export const circleDieSchema = z.literal([4, 6, 8, 10])

function brokenSheet({ stage }: StageWriter): Refusal | undefined {
  return Object.values(stage.characters)
    .map((sheet) => sheetFlaw(traditionOf(sheet), sheet, stage))
    .find(isRefusal)
}

export const openStarterBook = defineDirection({
  schema: z.strictObject({ tradition: idSchema }),
  apply({ world }, { tradition: id }) {
    const tradition = traditionNamed(id)
    return tradition ? openBook(world, tradition) : forbid(`There is no tradition called ${id}.`)
  },
})

export const writeSpell = defineDirection({
  schema: z.strictObject({ spell: idSchema, entry: z.looseObject({}) }),
  apply(writer, { spell: id, entry }) {
    const { spellbook } = writer.stage
    if (!named(spellbook, id) && Object.keys(spellbook).length >= MOST_PERSONAL_SPELLS)
      return forbid(`A spell book has at most ${MOST_PERSONAL_SPELLS} spells.`)
    const spell = readSpell(id, entry)
    if (isRefusal(spell)) return spell
    writer.world.announce({ type: 'spellbook-written', spells: [spell], starter: null })
    return brokenSheet(writer)
  },
})

export const eraseSpell = defineDirection({
  schema: z.strictObject({ spell: idSchema }),
  apply(writer, { spell }) {
    if (!named(writer.stage.spellbook, spell)) return forbid(`There is no spell called ${spell}.`)
    writer.world.announce({ type: 'spellbook-erased', spell })
    return brokenSheet(writer)
  },
})

export const placeCircle = defineDirection({
  schema: z.strictObject({ in: titleSchema, die: circleDieSchema.nullable() }),
  apply(writer, circle) {
    if (!writer.world.state.provinces.has(circle.in)) return forbid(`There is no province called ${circle.in}.`)
    return writer.world.announce({ type: 'ley-circle-placed', ...circle })
  },
})
