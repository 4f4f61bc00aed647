import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { instant, provinceId, regentId } from '../records/basics.ts'
import { roll } from '../records/dice.ts'
import { cast, sheet, sheetChanges } from '../records/sheets.ts'
import { spell } from '../records/spells.ts'

const character = z.string().meta({ id: 'CharacterId' })

const scene = z
  .strictObject({
    id: z.string(),
    title: z.string(),
    in: provinceId.nullable(),
    present: z.array(character),
    adventure: z.strictObject({ regent: regentId, matter: z.number() }).nullable(),
    public: z.boolean(),
    open: z.boolean(),
  })
  .meta({ id: 'Scene' })

const happening = {
  by: character.nullable().describe('Null for the referee'),
  text: z.string(),
  faces: z.array(z.number()),
  at: instant,
}

export const sceneEvents = [
  event('spellbook-written', 'Spells are added to the campaign’s book, or replaced', {
    spells: z.array(spell),
    starter: z.string().nullable().describe('The tradition whose starter spells these are'),
  }),
  event('spellbook-erased', 'A spell leaves the book', { spell: z.string() }),
  event('ley-circle-placed', 'A ley circle restores a die of this many sides, or with null is gone', {
    in: provinceId,
    die: z.number().nullable(),
  }),
  event('character-enrolled', 'What everyone knows of a character', {
    member: z.strictObject({ id: character, name: z.string(), regent: regentId.nullable(), retired: z.boolean() }),
  }),
  event('character-retired', 'A character leaves the campaign', { character }),
  event('sheet-written', 'A character’s whole sheet', { sheet }),
  event('sheet-changed', 'A sheet has these new values', { character, changes: sheetChanges, reason: z.string() }),
  event('cast-entered', 'A spell goes into a live-action mage’s ledger', { character, cast }),
  event('live-dice-sealed', 'The hash of the key of a character’s next throw', { character, hash: z.string() }),
  event('live-dice-thrown', 'A character’s throw, and its key', { character, roll, key: z.string() }),
  event('scene-set', 'A scene opens, changes or closes', {
    scene,
    journal: z.array(z.strictObject(happening)).optional().describe('Only when a scene is made public'),
  }),
  event('scene-left', 'Characters leave a scene', { scene: z.string(), characters: z.array(character) }),
  event('scenes-struck', 'A rewind clears every scene. Those of the past follow'),
  event('scene-witnessed', 'Something is said or done', { scene: z.string().nullable(), ...happening }),
]

export type SceneEvent = EventOf<typeof sceneEvents>
