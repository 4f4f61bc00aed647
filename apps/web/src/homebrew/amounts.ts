import type { Amount } from '@leyline/rules/homebrew'
import { goldIn, goldText } from '@leyline/rules/kernel'

/** What is typed in a box for a figure: a number, a fraction, or else the text itself, which may be dice. */
export function amountIn(typed: string): Amount | undefined {
  const text = typed.trim()
  if (text === '') return undefined
  return /^-?\d+\.\d+$/.test(text) ? Number(text) : (goldIn(text) ?? text)
}

export function amountText(amount: unknown): string {
  if (typeof amount !== 'number') return typeof amount === 'string' ? amount : ''
  return goldIn(goldText(amount)) === amount ? goldText(amount) : String(amount)
}
