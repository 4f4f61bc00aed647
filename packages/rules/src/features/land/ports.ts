import { forbid, type Refusal } from '../../kernel/refusal.ts'
import type { Province } from '../../world/province.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import type { Sight } from '../../world/sight.ts'
import { refuseUnlessMaster } from './rule.ts'

/** Whether ships can be built there. */
export function isPort({ war }: Ruleset, { sea, level, seaport, shipyard }: Province): boolean {
  return sea.length > 0 && (level >= war.portLevel || seaport || shipyard > 0)
}

export function refuseSeaport(sight: Sight, { id, name, sea, seaport }: Province): Refusal | undefined {
  if (seaport) return forbid(`${name} already has a seaport.`)
  return sea.length === 0 ? forbid(`No sea lane leaves ${name}.`) : refuseUnlessMaster(sight, id)
}
