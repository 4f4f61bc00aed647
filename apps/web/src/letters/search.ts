import type { Viewer } from '@leyline/rules/kernel'
import { folded } from '../shell/search.ts'
import type { Letter, Thread } from './threads.ts'

/** Each letter's words are folded once, however many keys are pressed. */
const foldings = new WeakMap<Letter['event'], string>()

function wordsOf(letter: Letter['event']): string {
  const words = foldings.get(letter) ?? folded(`${letter.subject ?? ''} ${letter.text}`)
  foldings.set(letter, words)
  return words
}

/** The letters that hold every typed word in their subject, their text or the names of their writer and readers. Oldest first. */
export function lettersHolding(typed: string, threads: readonly Thread[], nameOf: (seat: Viewer) => string): Letter[] {
  const sought = folded(typed).split(' ')
  return threads
    .flatMap(({ letters }) => letters)
    .filter(({ event }) => {
      const names = folded([event.from, ...(event.to === 'all' ? [] : event.to)].map(nameOf).join(' '))
      return sought.every((word) => names.includes(word) || wordsOf(event).includes(word))
    })
    .sort((a, b) => a.n - b.n)
}
