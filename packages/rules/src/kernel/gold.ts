import { z } from 'zod'

/** Gold is counted in bars, and is exact to this part of one. */
const PARTS = 12
export const LEAST_GOLD = 1 / PARTS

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

/** "+2", "−⅔". */
export function signedGold(gb: number): string {
  return `${gb < 0 ? '−' : '+'}${goldText(Math.abs(gb))}`
}

/** For files and programs: 16.6667, which reads back as the same twelfth. */
export function decimalGold(gb: number): number {
  return Number(gb.toFixed(4))
}

export function sumOfGold(amounts: readonly number[]): number {
  return exactGold(amounts.reduce((sum, gb) => sum + gb, 0))
}

/** How many times `each` it takes to reach a sum. */
export function timesToCover(gb: number, each: number): number {
  return Math.ceil(Math.round(gb * PARTS) / Math.round(each * PARTS))
}

/** Reads "22", "22.5", "22,5", "2/3", "22 1/2", "22½" and "1,200", to the nearest twelfth. */
export function goldIn(written: string): number | undefined {
  const text = written
    .replace(/[¼-¾⅐-⅞]/, ' $&')
    .normalize('NFKC')
    .trim()
    .replace(/^([+-]?[1-9]\d{0,2})((,\d{3})+)(?!\d)/, (whole) => whole.replaceAll(',', ''))
  const [, sign, bars, over, under, decimal] =
    /^([+−-]?) *(?:(?:(\d+)[ -]+)?(\d+) ?[/⁄] ?(\d+)|(\d+[.,]?\d*|[.,]\d+))$/.exec(text.slice(0, 40)) ?? []
  const size = decimal ? Number(decimal.replace(',', '.')) : Number(bars ?? 0) + Number(over) / Number(under)
  return Number.isFinite(size) && text.length < 40 ? exactGold(sign && sign !== '+' ? -size : size) : undefined
}

/** A number of bars, which is taken to the nearest twelfth. */
export function goldSchema(least: number, most: number): z.ZodNumber {
  const tooLittle = Number.isInteger(least) ? undefined : `This must be ${goldText(least)} or more`
  return z.number().overwrite(exactGold).min(least, tooLittle).max(most)
}

/** The same, or text that `goldIn` reads, for what people write by hand. */
export function writtenGoldSchema(least: number, most: number): z.ZodType<number, number | string> {
  const read = z.string().transform((text, context) => {
    const gb = goldIn(text)
    if (gb === undefined) context.addIssue('This must be a sum such as 3, 2.5 or 2/3')
    return gb ?? least
  })
  return z.union([z.number(), read]).pipe(goldSchema(least, most))
}
