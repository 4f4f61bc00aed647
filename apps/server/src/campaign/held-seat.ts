import type { HeldSeat } from '@leyline/protocol'
import type { Link } from '@leyline/store'
import type { Services } from '../services.ts'
import { seatName } from './seats.ts'

/** A seat whose campaign cannot be loaded is still listed, by its ids. */
export async function heldSeat({ campaigns }: Services, { campaign, seat }: Link): Promise<HeldSeat> {
  const state = (await campaigns.get(campaign).catch(() => undefined))?.game.state
  return { campaign, seat, campaignName: state?.name ?? campaign, seatName: state ? seatName(state, seat) : seat }
}
