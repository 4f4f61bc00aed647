/** Why a command was turned down, whoever sent it and whatever it asked. */
type CommandCode =
  'forbidden' | 'phase-over' | 'wrong-step' | 'too-early' | 'stale-epoch' | 'overtaken' | 'malformed' | 'not-allowed'

/** Something that an order lacks, and that an earlier order in the same set might supply. */
export type Lack =
  | 'no-access'
  | 'no-action-left'
  | 'no-gold'
  | 'no-holding'
  | 'no-province'
  | 'no-line'
  | 'no-regency'
  | 'no-road'
  | 'no-room'
  | 'no-sighting'
  | 'no-spell'
  | 'no-units'
  | 'no-war'
  | 'out-of-reach'

export type RefusalCode = CommandCode | Lack

export interface Refusal {
  readonly refused: true
  readonly code: RefusalCode
  /** A whole sentence, built from nothing that its reader may not see. */
  readonly message: string
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { refused: true, code, message }
}

/** A refusal that no other order could mend. */
export function forbid(message: string): Refusal {
  return refuse('not-allowed', message)
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value && value.refused === true
}
