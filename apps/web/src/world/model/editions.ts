import { isBlank, REGENT_ATTRIBUTES } from '@leyline/rules/attributes'
import { editionOf } from '@leyline/rules/editions'
import { readScenario } from '@leyline/scenario'
import type { Edit } from './edits.ts'
import { scenarioFrom, type WorldRegent } from './world.ts'

/** Refused, with the cause, if the world has house rules or spells that the edition does not. */
export function setEdition(edition: string): Edit {
  return (world) => {
    const changed = { ...world, edition }
    readScenario(scenarioFrom(changed))
    return changed
  }
}

/** Gives each regent what the edition goes by and they lack. A bloodline at its default counts as lacking. */
export function fillInRegents(bloodline: number): Edit {
  return (world) => {
    const edition = editionOf(world)
    const filled = (regent: WorldRegent): WorldRegent => {
      const { classes = {}, skills = {} } = edition.usualFor({ caster: regent.caster ?? null, thief: regent.thief })
      return {
        ...regent,
        ...(regent.bloodline === REGENT_ATTRIBUTES.bloodline.default && { bloodline }),
        ...(isBlank(regent.classes) && { classes }),
        ...(isBlank(regent.skills) && { skills }),
      }
    }
    return { ...world, regents: world.regents.map(filled) }
  }
}
