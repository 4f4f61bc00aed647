/** Gold is counted in bars, and is exact to this part of one. */
const PARTS = 12

const GLYPHS: Readonly<Record<number, string>> = { 2: '⅙', 3: '¼', 4: '⅓', 6: '½', 8: '⅔', 9: '¾', 10: '⅚' }

/** The nearest whole number of twelfths. Equal amounts are then equal numbers, however they were added up. */
export function exactGold(gb: number): number {
  return Math.round(gb * PARTS) / PARTS + 0
}

/** As people write it: "22", "22½", "⅔", "3 5/12". */
export function goldText(gb: number): string {
  const parts = Math.round(Math.abs(gb) * PARTS)
  const [bars, rest] = [Math.floor(parts / PARTS), parts % PARTS]
  const sign = gb < 0 && parts > 0 ? '-' : ''
  if (rest === 0) return `${sign}${bars}`
  const fraction = GLYPHS[rest] ?? `${bars > 0 ? ' ' : ''}${rest}/${PARTS}`
  return `${sign}${bars > 0 ? bars : ''}${fraction}`
}
