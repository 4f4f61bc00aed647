import type { RegentId } from '../kernel/ids.ts'
import { levelsOf, type Province } from './province.ts'

/** What one province adds to a regent's domain power. Occupied land and contested holdings add nothing. */
export function powerIn({ ruler, occupier, level, holdings }: Province, regent: RegentId): number {
  const land = ruler === regent && occupier === null ? level : 0
  return land + levelsOf(holdings.filter((holding) => holding.regent === regent && !holding.contested))
}

export function powerOf(provinces: readonly Province[], regent: RegentId): number {
  return provinces.reduce((sum, province) => sum + powerIn(province, regent), 0)
}
