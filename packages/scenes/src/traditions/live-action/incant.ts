import { named } from '@leyline/rules/kernel'
import type { Mage, MageItem, MageSpell } from './sheet.ts'

export const LEAST_WORDS = 8

function wordsOf(text: string): string[] {
  return (
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*/gu) ?? []
  )
}

/** The words in a row, with nothing but single spaces between and around them. */
function run(text: string): string {
  return ` ${wordsOf(text).join(' ').replaceAll(/['’-]/g, ' ')} `
}

export function incantFlaw(incant: string, { name }: MageSpell): string | undefined {
  const words = wordsOf(incant).length
  if (words < LEAST_WORDS) return `An incant needs ${LEAST_WORDS} words or more, and this has ${words}.`
  return run(incant).includes(run(name)) ? undefined : `The incant must contain the spell’s name, “${name}”.`
}

/** The words that must be spoken: the item's own, or else those on the sheet, if there are any yet. */
export function incantFor(mage: Mage, spell: MageSpell, item?: MageItem): string | undefined {
  if (!item) return named(mage.incants, spell.id)
  const written =
    item.kind === 'tome' ? named(item.incants, spell.id) : item.kind === 'scroll' ? item.incant : undefined
  return written ?? `By the power bound within, I call forth ${spell.name}`
}
