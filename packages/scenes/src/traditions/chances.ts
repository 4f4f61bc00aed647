/** The chance of each value that something can take. */
export type Chances = ReadonlyMap<number, number>

function add(chances: Map<number, number>, value: number, chance: number): void {
  chances.set(value, (chances.get(value) ?? 0) + chance)
}

/**
 * The exact chances of a score that adds up face by face, where `score(face, times)` is what a face gives for showing
 * that many times among `dice` d6. It deals the dice out to one face after another, so it never lists the throws.
 */
export function chancesOf(dice: number, score: (face: number, times: number) => number): Chances {
  let byDiceLeft = new Map([[dice, new Map([[0, 1]])]])
  for (let face = 1; face <= 6; face++) {
    const next = new Map<number, Map<number, number>>()
    for (const [left, chances] of byDiceLeft) {
      // The ways to pick `times` of the dice that are left, each of which shows this face once in six.
      for (let times = 0, weight = 1; times <= left; weight *= (left - times) / ++times / 6) {
        if (face === 6 && times < left) continue
        const merged = next.get(left - times) ?? new Map<number, number>()
        for (const [value, chance] of chances) add(merged, value + score(face, times), chance * weight)
        next.set(left - times, merged)
      }
    }
    byDiceLeft = next
  }
  return byDiceLeft.get(0) ?? new Map()
}

export function meanOf(chances: Chances, worth: (value: number) => number): number {
  return [...chances].reduce((sum, [value, chance]) => sum + worth(value) * chance, 0)
}

export function chanceThat(chances: Chances, holds: (value: number) => boolean): number {
  return meanOf(chances, (value) => Number(holds(value)))
}

export function totalOf(faces: readonly number[]): number {
  return faces.reduce((sum, face) => sum + face, 0)
}
