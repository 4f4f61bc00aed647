import { capitalised, spaced } from '../../kernel/words.ts'

/** Figures by name, such as levels by class. */
export type Ranks<Name extends string = string> = Readonly<Partial<Record<Name, number>>>

const FILLER = /(?<=\d)(st|nd|rd|th)(?!\p{L})|(?<!\p{L})(levels?|lvl?|ranks?)(?!\p{L})/gu
const TOKEN = /(?<=^|[\s:=(])[-−]?\d+(\.\d+)?|\d+(\.\d+)?|\p{L}[^\d,;/|&+\n]*/gu

/** "Knowledge (Arcana)" as `knowledge-arcana`. */
export function hyphenated(text: string): string {
  const words = text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu)
  return words?.join('-') ?? ''
}

/** "Fighter 7, Wizard 3". */
export function ranksText(ranks: Ranks): string {
  return Object.entries(ranks)
    .map(([name, rank]) => `${capitalised(spaced(name))} ${rank}`)
    .join(', ')
}

/**
 * The names in a text, each with its figure if it has one. It reads "Fighter 7, Wizard 3", "F7/W3", "7th-level fighter",
 * "Fighter/Wizard 7/3" and "Knowledge: religion +6". One figure after several names holds for them all.
 */
export function rankedIn(text: string): [name: string, rank: number | undefined][] {
  const plain = text.normalize('NFKC').toLowerCase().replace(FILLER, ' ').replaceAll(' and ', ',')
  const tokens = (plain.match(TOKEN) ?? []).map((token) =>
    /^\p{L}/u.test(token) ? hyphenated(token) : Number(token.replace('−', '-')),
  )
  const [names, figures] = [tokens.filter((t) => typeof t === 'string'), tokens.filter((t) => typeof t === 'number')]
  if (names.length === figures.length) return names.map((name, place) => [name, figures[place]])
  if (figures.length === 1 && plain.includes('/')) return names.map((name) => [name, figures[0]])
  return tokens.flatMap((token, place) => {
    const next = tokens[place + 1]
    return typeof token === 'string' ? [[token, typeof next === 'number' ? next : undefined]] : []
  })
}
