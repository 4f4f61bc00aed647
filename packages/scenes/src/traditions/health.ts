import { amountSchema } from '../stage/sheet.ts'

/** Plain hit points, for the traditions that use them. */
export const healthFields = {
  hp: amountSchema.default(10).meta({ title: 'HP' }),
  maxHp: amountSchema.default(0).meta({ title: 'HP when whole' }),
}

type Health = Readonly<Record<keyof typeof healthFields, number>>

export function fullHealth({ hp, maxHp }: Health): { maxHp: number } {
  return { maxHp: Math.max(hp, maxHp) }
}

export function woundHealth({ hp, maxHp }: Health, damage: number): { changes: { hp: number }; fatal: boolean } {
  return { changes: { hp: Math.min(maxHp, Math.max(0, hp - damage)) }, fatal: damage >= hp }
}
