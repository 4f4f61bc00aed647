import type { Spell } from './spell.ts'
import { alchemy } from './spells/alchemy.ts'
import { blessArmy } from './spells/bless-army.ts'
import { blessLand } from './spells/bless-land.ts'
import { blight } from './spells/blight.ts'
import { deathPlague } from './spells/death-plague.ts'
import { demagogue } from './spells/demagogue.ts'
import { honestDealings } from './spells/honest-dealings.ts'
import { legionOfDead } from './spells/legion-of-dead.ts'
import { massDestruction } from './spells/mass-destruction.ts'
import { raze } from './spells/raze.ts'
import { scry } from './spells/scry.ts'
import { stronghold } from './spells/stronghold.ts'
import { subversion } from './spells/subversion.ts'
import { summoning } from './spells/summoning.ts'
import { transport } from './spells/transport.ts'
import { warding } from './spells/warding.ts'

/** The spells that work on provinces, treasuries and armies. */
export const REALM_SPELLS: readonly Spell[] = [
  alchemy,
  scry,
  subversion,
  demagogue,
  summoning,
  legionOfDead,
  warding,
  transport,
  massDestruction,
  deathPlague,
  raze,
  stronghold,
  blessLand,
  blight,
  blessArmy,
  honestDealings,
]
