import { isDeepStrictEqual } from 'node:util'
import { expect } from 'vitest'

/** `toEqual`, which is slow, is asked only when there may be a difference to show. */
export function expectSame(found: unknown, expected: unknown, message?: string): void {
  if (!isDeepStrictEqual(found, expected)) expect(found, message).toEqual(expected)
}
