import { publicPath } from '../../shell/base.ts'
import { TEXT } from '../../storage/contents.ts'
import { read, write } from '../../storage/local.ts'

/** Which mage a field screen is for, and from which seat it is played. */
export interface FieldSeat {
  readonly campaign: string
  readonly seat: string
  readonly character: string
}

const LATEST = 'field'

export function fieldPath(fieldSeat: FieldSeat): string {
  return publicPath(`/field?${new URLSearchParams({ ...fieldSeat })}`)
}

export function manifestPath({ campaign, ...rest }: FieldSeat): string {
  return publicPath(`/api/campaigns/${encodeURIComponent(campaign)}/field.webmanifest?${new URLSearchParams(rest)}`)
}

/** The seat that the address names. An address that names none gets the one that was last open. */
export function takeFieldSeat(search: string): FieldSeat | undefined {
  const query = new URLSearchParams(search || (read(LATEST, TEXT) ?? ''))
  const [campaign, seat, character] = ['campaign', 'seat', 'character'].map((key) => query.get(key))
  if (!campaign || !seat || !character) return undefined
  write(LATEST, TEXT, query.toString())
  return { campaign, seat, character }
}
