/** Letters that Unicode does not take apart, as a plain keyboard spells them. */
const SPELT: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' }

/** Text as every search box compares it: without case, accents or quotation marks, and with a dash as a space. */
export function folded(text: string): string {
  return text
    .replace(/['"`´ʼʻ′″‚„\p{Pi}\p{Pf}]/gu, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{ASCII}]/gu, (letter) => SPELT[letter] ?? letter)
    .replace(/[\s\p{Dash}]+/gu, ' ')
    .trim()
}

export function holds(text: string, typed: string): boolean {
  return folded(text).includes(folded(typed))
}

/** Whether a text holds all the words that were typed, in any order. */
export function holdsWords(text: string, typed: string): boolean {
  const whole = folded(text)
  return folded(typed)
    .split(' ')
    .every((word) => whole.includes(word))
}

/** The names that hold what was typed: those that begin with it first, then the shortest. */
export function namesLike(typed: string, names: Iterable<string>): string[] {
  const part = folded(typed)
  if (part === '') return []
  const rankOf = (name: string): number => (name === typed ? 0 : folded(name).startsWith(part) ? 1 : 2)
  return [...names].filter((name) => holds(name, typed)).sort((a, b) => rankOf(a) - rankOf(b) || a.length - b.length)
}
