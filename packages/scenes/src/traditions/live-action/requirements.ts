import { forbid, named, type Refusal } from '@leyline/rules/kernel'
import { capitalised, counted, spaced } from '@leyline/rules/words'
import { suffers } from '../../stage/stage.ts'
import { BODY_LIMIT, channelled, powerLeft, waitLeft } from './ledger.ts'
import { COMMON, READ_MAGIC, spellsInItem, type Mage, type MageItem, type MageSpell } from './sheet.ts'

export function costOf(spell: MageSpell, item?: MageItem): number {
  return !item || item.kind === 'tome' ? spell.level : 0
}

export function armless(me: Mage): Refusal | undefined {
  const isArmless = suffers(me, 'left-arm-wounded') && suffers(me, 'right-arm-wounded')
  return isArmless ? forbid(`${me.name} has two wounded arms, and no hand to cast with.`) : undefined
}

/** Whether the mage has a skill or a language, which a referee may write as "Old Elvish" here and `old-elvish` there. */
export function knows({ skills, languages }: Mage, subject: string): boolean {
  const plain = (id: string): string => spaced(id).toLowerCase()
  return [COMMON, ...skills, ...languages].some((known) => plain(known) === plain(subject))
}

export function illegible(me: Mage, language: string): Refusal | undefined {
  if (!knows(me, language))
    return forbid(`It is written in ${capitalised(spaced(language))}, which ${me.name} cannot read.`)
  return suffers(me, 'in-darkness') ? forbid('It must be read aloud, and it is too dark to read.') : undefined
}

/** Whether the mage has the spell at all: by a school's level, or in the item named. */
export function unlearned(me: Mage, spell: MageSpell, from: string | undefined): Refusal | undefined {
  const level = me.schools[spell.school] ?? 0
  const school = capitalised(spell.school)
  if (from === undefined)
    return level >= spell.level
      ? undefined
      : forbid(`${spell.name} needs level ${spell.level} in ${school}, and ${me.name} has ${level}.`)
  const item = named(me.items, from)
  if (!item) return forbid(`${me.name} has no ${spaced(from)}.`)
  if (!spellsInItem(item).includes(spell.id)) return forbid(`The ${spaced(from)} does not hold ${spell.name}.`)
  if (item.kind === 'wand') return item.charges > 0 ? undefined : forbid(`The ${spaced(from)} has no charge left.`)
  if (!knows(me, READ_MAGIC)) return forbid(`${me.name} lacks the Read Magic skill.`)
  if (item.kind === 'tome' && level < 1) return forbid(`A tome of ${school} needs level 1 in that school.`)
  return 'language' in item ? illegible(me, item.language) : undefined
}

export function tooSoon(me: Mage, at: number): Refusal | undefined {
  const seconds = Math.ceil(waitLeft(me, at) / 1000)
  return seconds > 0
    ? forbid(`One spell a minute: ${me.name} must wait ${counted(seconds, 'more second')}.`)
    : undefined
}

export function wouldKill(me: Mage, cost: number, at: number): boolean {
  return cost > 0 && channelled(me, at) + cost > BODY_LIMIT
}

export function overdrawn(me: Mage, cost: number, at: number, force: boolean): Refusal | undefined {
  if (wouldKill(me, cost, at))
    return force
      ? undefined
      : forbid(
          `No body can channel more than ${BODY_LIMIT} points in 12 hours. To insist would kill ${me.name}, and the spell would fail.`,
        )
  const left = powerLeft(me, at)
  return cost > left ? forbid(`The spell needs ${cost} power, and ${me.name} has ${left} left.`) : undefined
}
