import type { Audience, SceneEvent } from '@leyline/events'
import { hashOfKey, liveKey } from '@leyline/rules/dice'
import { named } from '@leyline/rules/kernel'
import type { CharacterId } from '@leyline/rules/seam'
import type { StagedWorld } from '../seam.ts'
import type { Petition } from '../stage/sheet.ts'
import { sceneOf, seatOf, type Character, type Scene, type Stage } from '../stage/stage.ts'

/** The seats that see a scene. */
export function audienceOfScene({ roster }: Stage, scene: Scene): Audience {
  if (scene.public) return 'all'
  const seats = scene.present.flatMap((id) => named(roster, id) ?? []).map(seatOf)
  return [...new Set([...seats, ...(scene.adventure ? [scene.adventure.regent] : [])])]
}

function nextThrow({ throws }: Stage, roller: CharacterId): { roller: CharacterId; place: string } {
  return { roller, place: String((named(throws, roller) ?? 0) + 1) }
}

/** Gives a character's seat the hash of the key that its next throw will use. */
export function sealNextThrow(world: StagedWorld, character: Character): void {
  const hash = hashOfKey(liveKey(world.dice, nextThrow(world.state.stage, character.id)))
  world.record([seatOf(character)], { type: 'live-dice-sealed', character: character.id, hash })
}

/** What damage, or healing, does to a sheet. */
export interface Wound<C extends Character = Character> {
  readonly changes: Partial<C>
  readonly fatal: boolean
}

type WoundOf = (victim: Character, damage: number) => Wound | undefined

/** All that a tradition may do to the world. It sends each event to those who may know it, so no tradition has to. */
export class StageWriter {
  readonly world: StagedWorld
  readonly #woundOf: WoundOf

  constructor(world: StagedWorld, woundOf: WoundOf) {
    this.world = world
    this.#woundOf = woundOf
  }

  get stage(): Stage {
    return this.world.state.stage
  }

  /** Undefined in a player's own state for anyone else's character. */
  sheet(id: CharacterId): Character | undefined {
    return named(this.stage.characters, id)
  }

  /** The same character, with whatever has changed since. */
  fresh<C extends Character>(character: C): C {
    return (this.sheet(character.id) ?? character) as C
  }

  change<C extends Character>(character: C, changes: Partial<NoInfer<C>>, reason = ''): void {
    this.world.record([seatOf(character)], { type: 'sheet-changed', character: character.id, changes, reason })
  }

  /** A ledger grows for a whole campaign, so its entries are recorded one by one and not as a changed field. */
  enterCast(character: Character, cast: Extract<SceneEvent, { type: 'cast-entered' }>['cast']): void {
    this.world.record([seatOf(character)], { type: 'cast-entered', character: character.id, cast })
  }

  /** Throws dice with a key that serves this throw alone, and so can be shown at once. */
  throw(character: Character, label: string, sides: number, count = 1): readonly number[] {
    const next = nextThrow(this.stage, character.id)
    const roll = this.world.throw({ ...next, label, live: true }, sides, count)
    const key = liveKey(this.world.dice, next)
    this.world.record([seatOf(character)], { type: 'live-dice-thrown', character: character.id, roll, key })
    sealNextThrow(this.world, character)
    return roll.faces
  }

  /** Shows something to those who are with a character. */
  tell(character: Character, text: string, faces: readonly number[] = [], at = this.world.at): void {
    const scene = sceneOf(this.stage, character.id)
    const audience = scene ? audienceOfScene(this.stage, scene) : [seatOf(character)]
    this.world.record(audience, {
      type: 'scene-witnessed',
      scene: scene?.id ?? null,
      by: character.id,
      text,
      faces,
      at,
    })
  }

  narrate(scene: Scene, text: string): void {
    const entry = { by: null, text, faces: [], at: this.world.at }
    this.world.record(audienceOfScene(this.stage, scene), { type: 'scene-witnessed', scene: scene.id, ...entry })
  }

  kill(character: Character): void {
    if (this.fresh(character).dead) return
    this.change(character, { dead: true })
    this.tell(character, `${character.name} dies.`)
  }

  /** Deals damage, or heals if it is negative, in the terms of the victim's own tradition. */
  harm(id: CharacterId, damage: number): void {
    const victim = this.sheet(id)
    const wound = victim && !victim.dead && damage !== 0 && this.#woundOf(victim, damage)
    if (!wound) return
    this.change(victim, wound.changes)
    if (wound.fatal) this.kill(victim)
  }

  petition(character: Character, petition: Omit<Petition, 'id'>): void {
    const { petitions, petitionsRaised } = this.fresh(character)
    const id = petitionsRaised + 1
    this.change(character, { petitions: [...petitions, { id, ...petition }], petitionsRaised: id }, petition.text)
  }
}
