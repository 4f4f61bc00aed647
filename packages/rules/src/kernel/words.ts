const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' })
const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' })

/** "a, b and c". */
export function listed(items: Iterable<string>): string {
  return conjunction.format(items)
}

/** "a, b or c". */
export function either(items: Iterable<string>): string {
  return disjunction.format(items)
}

/** "1 unit", "3 units". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** "+2", "−1". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`
}

/** An id as plain words: "ancient forest". */
export function spaced(id: string): string {
  return id.replaceAll('-', ' ')
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** A title as it stands within a sentence. One whose second word has a capital too is a name, and is left alone. */
export function inSentence(title: string): string {
  return /^\S+ \p{Lu}|^\p{Lu}{2}/u.test(title) ? title : title.charAt(0).toLowerCase() + title.slice(1)
}
