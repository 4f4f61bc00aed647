import { dispelRealmMagic } from './dispel.ts'
import { deactivateLeyLine } from './ley-spells/deactivate.ts'
import { leyTrap, leyWard, maskLeyLine, protectLeyLine } from './ley-spells/guards.ts'
import { sunderLeyLine } from './ley-spells/sunder.ts'
import { REALM_SPELLS } from './realm-spells.ts'
import type { Spell } from './spell.ts'

/** Every realm spell that can be researched and cast. */
export const SPELLS: readonly Spell[] = [
  ...REALM_SPELLS,
  dispelRealmMagic,
  maskLeyLine,
  leyWard,
  protectLeyLine,
  leyTrap,
  deactivateLeyLine,
  sunderLeyLine,
]
