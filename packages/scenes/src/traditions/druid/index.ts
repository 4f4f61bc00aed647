import type { Tradition } from '../tradition.ts'
import { cast } from './cast.ts'
import { agree, call, decline, reviewCircle } from './circle.ts'
import { passTime } from './price.ts'
import { capacityOf, PERSON, runesOn, trigger } from './runes.ts'
import { CALLINGS, sheetSchema, spellSchema, summaryFields, type Druid } from './sheet.ts'
import { starterSpells } from './starter.ts'

export { prepare, type DruidCasting } from './cast.ts'
export { capacityOf, PERSON, runesOn } from './runes.ts'
export { isRune, type Druid, type DruidSpell } from './sheet.ts'
export * from './tables.ts'
export * from './working.ts'

export const tradition: Tradition<Druid> = {
  id: 'druid',
  title: 'Druid, bard or rune priest',
  sheetSchema,
  spellSchema,
  summaryFields,
  starterSpells,
  acts: { cast, call, agree, decline, trigger },
  respell(written) {
    const calling = CALLINGS.find((known) => known !== 'druid' && known === written.tradition)
    // Only a spell has a difficulty, and a spell is open to every calling.
    return calling ? { ...(!('difficulty' in written) && { calling }), ...written, tradition: 'druid' } : written
  },
  complete: (sheet) => ({
    ...sheet,
    maxEnd: Math.max(sheet.maxEnd, sheet.end),
    maxHits: Math.max(sheet.maxHits, sheet.hits),
    stun: sheet.stun ?? sheet.hits,
    maxStun: Math.max(sheet.maxStun, sheet.stun ?? sheet.hits),
    // Runes go with the item that bears them.
    runes: sheet.runes.filter(({ on }) => on === PERSON || Object.hasOwn(sheet.items, on)),
  }),
  spellsOn: ({ spells, runes }) => [...Object.keys(spells), ...runes.map(({ spell }) => spell)],
  flaw(sheet) {
    const crowded = sheet.runes.find(({ on }) => runesOn(sheet, on) > capacityOf(sheet, on))
    return crowded && `${sheet.name}’s ${crowded.on} has more runes than it can hold.`
  },
  wound: ({ hits, maxHits }, damage) => ({
    changes: { hits: Math.min(maxHits, Math.max(0, hits - damage)) },
    fatal: damage >= hits,
  }),
  passTime,
  review: reviewCircle,
}
