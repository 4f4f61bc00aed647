import { overlaps, type Box } from '@leyline/chart'
import type { Point } from '@leyline/rules/world'

/** How far a mark reaches from its point. */
export interface Reach {
  readonly width: number
  readonly above: number
  readonly below: number
}

export function boxAt([x, y]: Point, { width, above, below }: Reach): Box {
  return { left: x - width / 2, right: x + width / 2, top: y - above, bottom: y + below }
}

/** The room that is taken on the sheet. It holds a few hundred boxes at most, since few overlap. */
export class Room {
  readonly #taken = new Map<object, Box>()

  /** Keeps later claims off a box, whatever is there already. */
  occupy(box: Box): void {
    this.#taken.set(box, box)
  }

  /** Takes a box if it is free. An owner's claim takes the place of its earlier one. */
  claim(box: Box, owner: object = box): boolean {
    for (const [other, taken] of this.#taken) if (other !== owner && overlaps(box, taken)) return false
    this.#taken.set(owner, box)
    return true
  }

  /** Takes the first of the spots at which a mark fits. */
  settle(spots: readonly Point[], reach: Reach): Point | undefined {
    return spots.find((spot) => this.claim(boxAt(spot, reach)))
  }
}
