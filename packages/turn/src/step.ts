/**
 * The steps of a phase. In `orders`, `reactions` and `review` the machine waits for people. In the others the rules have work to
 * do, and the event that ends that work moves the machine on.
 */
export type Step = 'opening' | 'orders' | 'declaring' | 'reactions' | 'drafting' | 'review' | 'resolving'

/** What the machine remembers besides its step. */
export interface Context {
  readonly turn: number
  readonly declared: boolean
  readonly reviewed: boolean
}
