import { forbid, named, type Refusal, type Viewer } from '@leyline/rules/kernel'
import type { z } from 'zod'
import type { State } from '../seam.ts'
import type { Petition } from '../stage/sheet.ts'
import { companyOf, nameOfCharacter, suffers, type Character, type PersonalSpell, type Stage } from '../stage/stage.ts'
import type { StageWriter, Wound } from './writer.ts'

/** A sheet or a spell before it is checked. */
export type UncheckedFields = Readonly<Record<string, unknown>>

/** Who acts, from which seat, and when. */
export interface Situation<C extends Character = Character> {
  readonly state: State
  readonly me: C
  readonly viewer: Viewer
  readonly at: number
}

/** Carries out what has been allowed. One that finds a reason to refuse only in its dice leaves no trace of them. */
export type ActEffect = (writer: StageWriter) => Refusal | void

/** One thing that a character can do. Planning changes nothing, so a screen can ask it why a button is barred. */
export interface Act<C extends Character = Character, Values = unknown> {
  readonly schema: z.ZodType<Values>
  plan(situation: Situation<C>, values: Values): ActEffect | Refusal
}

export function actsOf<C extends Character>(): <Values>(act: Act<C, Values>) => Act<C, Values> {
  return (act) => act
}

/** A system of personal magic. A new one is a folder that exports one of these, and a line in the registry. */
export interface Tradition<C extends Character = Character> {
  readonly id: string
  readonly title: string
  /** A sheet as it is written. Whatever `complete` gives must pass it again. */
  readonly sheetSchema: z.ZodObject
  readonly spellSchema: z.ZodObject | null
  /** Spells as they would be written in a scenario. */
  readonly starterSpells: Readonly<Record<string, object>>
  readonly acts: Readonly<Record<string, Act<C>>>
  /** Puts a sheet or a spell into the schema's words, where the game has others for the same thing. */
  respell?(written: UncheckedFields): UncheckedFields
  /** Fills in the defaults that follow from other fields. */
  complete?(sheet: C): C
  /** The same for a spell, so that a form shows what the rules make of it. */
  completeSpell?(spell: PersonalSpell): PersonalSpell
  /** The ids of the spells that a sheet refers to. */
  spellsOn(sheet: C): readonly string[]
  /** What else is wrong with a sheet, given the campaign's book. */
  flaw?(sheet: C, stage: Stage): string | undefined
  /** What damage, or healing if it is negative, does to a sheet. Left out where wounds are not counted. */
  wound?(sheet: C, damage: number): Wound<C>
  /** Lets hours of the story's time go by. */
  passTime?(writer: StageWriter, sheet: C, hours: number): void
  /** Takes note of whatever has changed around a character: its place, its company or the land. */
  review?(writer: StageWriter, sheet: C): void
  /** Carries out the referee's verdict on one of its petitions. */
  answer?(writer: StageWriter, sheet: C, petition: Petition, verdict: string): Refusal | void
  /** How each verdict is told to the player, by its id. */
  readonly outcomes?: Readonly<Record<string, string>>
  /** What the summary shows in place of, or beside, the sheet's own fields. */
  facts?(sheet: C): object
  /** The schemas of those facts, and of this tradition's `last`. */
  readonly summaryFields?: z.ZodRawShape
}

export function spellIn<S extends PersonalSpell>(stage: Stage, tradition: string, id: string): S | undefined {
  const spell = named(stage.spellbook, id)
  return spell?.tradition === tradition ? (spell as S) : undefined
}

export function spellsIn<S extends PersonalSpell>(stage: Stage, tradition: string): S[] {
  return Object.values(stage.spellbook).filter((spell) => spell.tradition === tradition) as S[]
}

export function noSuchSpell(id: string): Refusal {
  return forbid(`This tradition has no spell called ${id}.`)
}

export function unfit(character: Character): Refusal | undefined {
  if (character.dead) return forbid(`${character.name} is dead.`)
  return suffers(character, 'unconscious') ? forbid(`${character.name} is unconscious.`) : undefined
}

export function voiceless(character: Character): Refusal | undefined {
  if (suffers(character, 'gagged')) return forbid(`${character.name} is gagged, and cannot speak the spell.`)
  return suffers(character, 'holding-breath') ? forbid(`${character.name} has no breath to speak with.`) : undefined
}

export function absent({ state: { stage }, me }: Situation, ...ids: (string | undefined)[]): Refusal | undefined {
  const company = companyOf(stage, me.id)
  const stranger = ids.find((id) => id !== undefined && !company.includes(id))
  return stranger === undefined ? undefined : forbid(`${nameOfCharacter(stage, stranger)} is not here with ${me.name}.`)
}

/** " on Pwyll", or nothing. */
export function upon(stage: Stage, target: string | undefined): string {
  return target === undefined ? '' : ` on ${nameOfCharacter(stage, target)}`
}
