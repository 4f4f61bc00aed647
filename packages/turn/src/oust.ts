import { CampaignWorld } from '@leyline/campaign'
import type { Dice } from '@leyline/rules/dice'
import type { RegentId } from '@leyline/rules/kernel'
import { dropLeftovers, type Leftover } from '@leyline/rules/orders'
import { drive, type Outcome } from './drive.ts'
import type { Game } from './game.ts'

/** It comes only with the end of a link. As a command, it would let a host who plays wipe a rival's orders unnoticed. */
export interface Ousting {
  readonly type: 'oust'
  readonly regent: RegentId
  readonly drop: readonly Leftover[]
}

export function oust(game: Game, { regent, drop }: Ousting, dice: Dice, at: number): Outcome {
  const world = new CampaignWorld(game.state, dice, at)
  dropLeftovers(world, regent, drop)
  return drive(world, game.position)
}
