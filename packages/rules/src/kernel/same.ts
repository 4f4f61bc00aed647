/** Compares two values that the same code built, so that their keys are in the same order. */
export function isSame<T>(a: T, b: T): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}
