import type { Check, Modifier } from '../../kernel/dice/check.ts'
import type { Roll } from '../../kernel/dice/dice.ts'
import { listed, signed } from '../../kernel/words.ts'

/** "(14 against 10)". */
export function score({ total, target, under }: Check): string {
  return `(${total} against ${target}${under ? ' or less' : ''})`
}

export function faces(rolls: readonly Roll[]): string {
  return listed(rolls.flatMap((roll) => roll.faces.map(String)))
}

/** "walls +1 and strength −2". */
export function itemised(modifiers: readonly Modifier[]): string {
  return listed(modifiers.map(({ label, amount }) => `${label} ${signed(amount)}`))
}

/** A reason may be a phrase or a referee's own sentence, so it stands apart from the fact. */
export function because(reason: string): string {
  return reason === '' ? '' : `(${reason})`
}
