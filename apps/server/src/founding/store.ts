import type { Founded } from '@leyline/protocol'
import { REFEREE, SPECTATOR } from '@leyline/rules/kernel'
import type { FoundingRequest, Store } from '@leyline/store'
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

export async function storeCampaign(
  store: Store,
  prepared: PreparedCampaign,
  request?: FoundingRequest,
): Promise<Founded> {
  const { id, tokens, isRepeat } = await store.campaigns.create(prepared, request)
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
