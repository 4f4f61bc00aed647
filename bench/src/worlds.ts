import type { Setup } from '@leyline/campaign'
import { ServerApi, type CampaignApi } from '@leyline/client'
import { keyedDice } from '@leyline/rules/dice'
import { REFEREE, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import type { Policy } from '@leyline/rules/world'
import { generateWorld, readScenario } from '@leyline/scenario'
import { openStore, write } from '@leyline/store'
import { found } from '@leyline/turn'
import type { Server } from './server.ts'

const SECRET = 'benchmark'
export const DICE = keyedDice(SECRET)

export interface StoredCampaign {
  readonly id: string
  readonly tokens: ReadonlyMap<Viewer, string>
}

export function worldOf(provinces: number, bot: Policy | null = null, realms?: number): Setup {
  const { setup } = readScenario(generateWorld({ seed: 'benchmark', provinces, realms }))
  return { ...setup, regents: setup.regents.map((regent) => ({ ...regent, bot })) }
}

export function apiOf({ origin }: Server, { id, tokens }: StoredCampaign, seat: Viewer = REFEREE): CampaignApi {
  return new ServerApi({ origin, token: tokens.get(seat) }).campaign(id)
}

/** Stores copies of one campaign in a database. */
export async function foundIn(db: string, setup: Setup, copies = 1): Promise<[StoredCampaign, ...StoredCampaign[]]> {
  const store = await openStore(db)
  const campaign = {
    name: setup.name,
    secret: SECRET,
    seats: [REFEREE, SPECTATOR, ...setup.regents.map(({ id }) => id)],
    entries: found(setup, DICE).entries.map(write),
  }
  const founded: [StoredCampaign, ...StoredCampaign[]] = [await store.campaigns.create(campaign)]
  while (founded.length < copies) founded.push(await store.campaigns.create(campaign))
  await store.close()
  return founded
}
