import { listed } from '@leyline/rules/words'

const LONGEST_QUOTE = 60
const MOST_LISTED = 12

/** As much of a text as a message may hold. */
export function clipped(text: string): string {
  const line = text.slice(0, LONGEST_QUOTE).replace(/[\s\p{Cc}\p{Cs}]/gu, ' ')
  return text.length > LONGEST_QUOTE ? `${line}…` : line
}

export function quoted(text: string): string {
  return `"${clipped(text)}"`
}

/** "a, b, c and 40 more". */
export function someOf(names: readonly string[], most = MOST_LISTED): string {
  return listed(names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} more`] : names)
}

/** A place, without the file and the sheet where the place before it has said them. */
function shortened(place: string, before = ''): string {
  const [parts, said] = [place.split(', '), before.split(', ')]
  return parts.slice(parts.findIndex((part, index) => part !== said[index])).join(', ')
}

interface Warning {
  readonly text: string
  /** Each place that it holds for, with what it is about there. The first is the one that the text names. */
  readonly cases: Map<string, { readonly place: string; readonly subject: string }>
}

/** The warnings of an import. One that holds for many sheets or rows is given once. */
export class Warnings {
  readonly #byKind = new Map<string, Warning>()

  add(text: string): void {
    this.#byKind.set(text, { text, cases: new Map() })
  }

  /** Two warnings are of one kind if they differ only in their place and their `subject`. */
  addAt(place: string, text: string, subject: string): void {
    const kind = `: ${text.replace(subject, '')}`
    const warning = this.#byKind.get(kind) ?? { text: `${place}: ${text}`, cases: new Map() }
    warning.cases.set(`${place} ${subject}`, { place, subject })
    this.#byKind.set(kind, warning)
  }

  *[Symbol.iterator](): Generator<string> {
    for (const { text, cases } of this.#byKind.values()) {
      const all = [...cases.values()]
      const others = all.slice(1).map(({ place, subject }, before) => {
        const about = subject === all[0]?.subject ? '' : ` (${subject})`
        return shortened(place, all[before]?.place) + about
      })
      yield others.length > 0 ? `${text} Likewise ${someOf(others)}.` : text
    }
  }
}
