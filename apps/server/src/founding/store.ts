import type { Founded } from '@leyline/protocol'
import { REFEREE, SPECTATOR } from '@leyline/rules/kernel'
import { counted } from '@leyline/rules/words'
import { QuotaSpent, type FoundingRequest, type NewCampaign, type Store } from '@leyline/store'
import { Rejection } from '../errors.ts'
import type { PreparedCampaign } from './prepare.ts'

/** A repeat changes no link, since any may be in use. Of one that has ended since, it can only warn. */
async function warningsOfRepeat(store: Store, id: string, tokens: ReadonlyMap<string, string>): Promise<string[]> {
  const ended = await store.links.ended(tokens.values())
  if (ended.size === tokens.size) {
    const { name = id } = (await store.campaigns.find(id)) ?? {}
    throw new Rejection('already-founded', `An earlier request, which differed from this one, has founded ${name}.`)
  }
  return [...tokens]
    .filter(([, token]) => ended.has(token))
    .map(([seat]) => `The link for ${seat} has been renewed or revoked since the campaign was founded.`)
}

function explainQuota(error: unknown): never {
  if (!(error instanceof QuotaSpent)) throw error
  const allowed = counted(error.quota, 'campaign')
  throw new Rejection(
    'over-quota',
    `The host allows its founder ${allowed}, forks included. Delete one, or ask for more.`,
  )
}

export async function storeCampaign(
  store: Store,
  prepared: PreparedCampaign & Pick<NewCampaign, 'founder'>,
  request?: FoundingRequest,
): Promise<Founded> {
  const { id, tokens, isRepeat } = await store.campaigns.create(prepared, request).catch(explainQuota)
  const players = [...tokens].filter(([seat]) => seat !== REFEREE && seat !== SPECTATOR)
  const regents = Object.fromEntries(players.filter(([seat]) => !prepared.characters.includes(seat)))
  const characters = Object.fromEntries(players.filter(([seat]) => prepared.characters.includes(seat)))
  return {
    campaign: id,
    name: prepared.name,
    tokens: { referee: tokens.get(REFEREE) ?? '', spectator: tokens.get(SPECTATOR) ?? '', regents, characters },
    warnings: [...prepared.warnings, ...(isRepeat ? await warningsOfRepeat(store, id, tokens) : [])],
  }
}
