import { z } from 'zod'
import type { Names, ProvinceId, RegentId } from '../../kernel/ids.ts'
import { keySchema, nameSchema } from '../../kernel/text.ts'
import { listed, spaced } from '../../kernel/words.ts'
import { nounOf } from '../../world/homebrew/homebrew.ts'
import type { Draft } from '../../world/order.ts'
import { holdingOf, type HoldingType, type Province } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import type { World } from '../../world/world.ts'
import { passHolding } from '../holdings/holdings.ts'
import { field, type Field, several } from '../orders/fields.ts'
import { updateOccupations } from './occupation.ts'

export interface HoldingPlace {
  readonly in: ProvinceId
  readonly type: HoldingType
}

/** Provinces and holdings that change hands together. */
export interface Estate {
  readonly provinces?: readonly ProvinceId[] | undefined
  readonly holdings?: readonly HoldingPlace[] | undefined
}

export function holdingPlacesOf(provinces: readonly Province[], regent: RegentId): HoldingPlace[] {
  return provinces.flatMap(({ id, holdings }) =>
    holdings.filter((holding) => holding.regent === regent).map(({ type }) => ({ in: id, type })),
  )
}

export function holdingsField(
  candidates: (sight: Sight, draft: Draft) => HoldingPlace[],
): Field<readonly HoldingPlace[]> {
  const seat = field<HoldingPlace>('choice', 'Holdings', z.strictObject({ in: nameSchema, type: keySchema }), {
    choices: (sight, draft) =>
      candidates(sight, draft).map((value) => ({
        value,
        label: `${nounOf(sight.ruleset, 'holdings', value.type)} in ${sight.where(value.in)}`,
      })),
    flaw: (sight, { in: id }) => (sight.hasProvince(id) ? undefined : `There is no province called ${id}.`),
  })
  return several(seat, 0)
}

export function describeEstate({ provinces = [], holdings = [] }: Estate, { where }: Names): string {
  return (
    listed([
      ...provinces.map(where),
      ...holdings.map((seat) => `the ${spaced(seat.type)} holding in ${where(seat.in)}`),
    ]) || 'nothing'
  )
}

export function passEstate(world: World, estate: Estate, from: RegentId | null, to: RegentId, reason: string): void {
  for (const id of estate.provinces ?? [])
    world.announce({ type: 'province-changed', in: id, change: { ruler: to }, reason })
  for (const seat of estate.holdings ?? []) {
    const holding = from === null ? undefined : holdingOf(world.province(seat.in), from, seat.type)
    if (holding) passHolding(world, seat.in, holding, to, reason)
  }
  updateOccupations(world)
}
