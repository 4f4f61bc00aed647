/** From worst to best. */
export const ATTITUDES = ['hostile', 'unfriendly', 'indifferent', 'friendly', 'helpful'] as const
export type Attitude = (typeof ATTITUDES)[number]

/** How a province's people regard some regents, by their ids. */
export type Attitudes = Readonly<Record<string, Attitude>>
