import { forbid, isReservedId, isStorable, UNSTORABLE, type ProvinceId, type Refusal } from '@leyline/rules/kernel'
import type { StagedWorld } from '../seam.ts'
import { seatOf, type Character, type PersonalSpell, type Scene } from '../stage/stage.ts'
import { traditionOf } from '../traditions/registry.ts'
import type { Tradition } from '../traditions/tradition.ts'
import { sealNextThrow } from '../traditions/writer.ts'
import { starterOf } from './reading.ts'
import { newScene, setScene } from './scenery.ts'

export const MOST_CHARACTERS = 500
export const MOST_PERSONAL_SPELLS = 1000

/** The characters, spells and scenes that a campaign begins with, all checked. */
export interface StageSetup {
  readonly spells: readonly PersonalSpell[]
  readonly circles: readonly { readonly in: ProvinceId; readonly die: number }[]
  readonly characters: readonly Character[]
  readonly scenes: readonly Pick<Scene, 'title' | 'in' | 'present' | 'public'>[]
}

/** The names that a sheet may refer to. */
export interface KnownNames {
  readonly regents: { has(id: string): boolean }
  readonly provinces: { has(id: string): boolean }
}

export function misplaced(
  { regents, provinces }: KnownNames,
  { id, regent, in: place }: Character,
): Refusal | undefined {
  if (!isStorable(id)) return forbid(`${UNSTORABLE}.`)
  if (isReservedId(id) || regents.has(id)) return forbid(`${id} is already the id of a seat.`)
  if (regent !== null && !regents.has(regent)) return forbid(`${id}: there is no regent called ${regent}.`)
  return place === null || provinces.has(place) ? undefined : forbid(`${id}: there is no province called ${place}.`)
}

/** A tradition's starter spells go into the log when it is first needed, so no later release can change them. */
export function openBook(world: StagedWorld, tradition: Tradition): void {
  const { stage } = world.state
  if (tradition.spellSchema && !stage.starters.includes(tradition.id))
    world.announce({ type: 'spellbook-written', spells: starterOf(tradition, stage), starter: tradition.id })
}

export function enrol(world: StagedWorld, sheet: Character): void {
  const { id, name, regent } = sheet
  world.announce({ type: 'character-enrolled', member: { id, name, regent, retired: false } })
  world.record([seatOf(sheet)], { type: 'sheet-written', sheet })
  sealNextThrow(world, sheet)
}

export function foundStage(world: StagedWorld, { spells, circles, characters, scenes }: StageSetup): void {
  if (spells.length > 0) world.announce({ type: 'spellbook-written', spells, starter: null })
  for (const circle of circles) world.announce({ type: 'ley-circle-placed', ...circle })
  for (const sheet of characters) {
    openBook(world, traditionOf(sheet))
    enrol(world, sheet)
  }
  for (const scene of scenes) setScene(world, newScene(world, { ...scene, adventure: null }))
}
