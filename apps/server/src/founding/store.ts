import type { Founded } from '@leyline/protocol'
import { REFEREE, SPECTATOR } from '@leyline/rules/kernel'
import type { Store } from '@leyline/store'
import type { PreparedCampaign } from './prepare.ts'

export async function storeCampaign(store: Store, prepared: PreparedCampaign): Promise<Founded> {
  const { id, tokens } = await store.campaigns.create(prepared)
  const players = [...tokens].filter(([seat]) => seat !== REFEREE && seat !== SPECTATOR)
  const regents = Object.fromEntries(players.filter(([seat]) => !prepared.characters.includes(seat)))
  const characters = Object.fromEntries(players.filter(([seat]) => prepared.characters.includes(seat)))
  return {
    campaign: id,
    name: prepared.name,
    tokens: { referee: tokens.get(REFEREE) ?? '', spectator: tokens.get(SPECTATOR) ?? '', regents, characters },
    warnings: [...prepared.warnings],
  }
}
