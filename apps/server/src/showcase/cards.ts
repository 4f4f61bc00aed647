import { RECRUITING_LIMITS, type CampaignCard, type PageSettings } from '@leyline/protocol'
import { editionOf } from '@leyline/rules/editions'
import { seasonName, type RegentId } from '@leyline/rules/kernel'
import { livingRegents } from '@leyline/rules/world'
import type { SeatHolder } from '@leyline/store'
import { LRUCache } from 'lru-cache'
import { fit, oneLine } from '../notices/wording.ts'
import { statusOfRealm } from '../recruiting/roster.ts'
import type { CampaignContext } from '../campaign/context.ts'
import type { CampaignRegistry } from '../campaign/registry.ts'
import { plainText } from './plain-text.ts'
import { spectate, type Spectacle } from './spectating.ts'

const TEASER = { most: 240, escape: (character: string): string => character }
/** More of the pitch than any teaser needs. */
const TEASED = 2000
/** How stale the card of a campaign may be whose spectators' delay is letting events through. */
const FRESH_MS = 60_000

/** All that a card takes from the game. */
interface Gist extends Pick<CampaignCard, 'id' | 'name' | 'edition' | 'date' | 'ended'> {
  /** Those who could be played now. */
  readonly regents: readonly RegentId[]
}

export function gistOf({ id, state, isArchived }: Spectacle): Gist {
  const { name, ruleset, now, calendar, ended } = state
  const regents = ended || isArchived ? [] : livingRegents(state).map((regent) => regent.id)
  return { id, name, edition: editionOf(ruleset).title, date: seasonName(now.turn, calendar), ended, regents }
}

export function cardOf(
  { regents, ...gist }: Gist,
  { pitch, takesApplications, withheld }: PageSettings,
  holders: ReadonlyMap<RegentId, SeatHolder>,
): CampaignCard {
  const closed = new Set(withheld)
  const vacant = regents.filter((id) => statusOfRealm(holders.get(id), closed.has(id)) === 'vacant')
  return {
    ...gist,
    teaser: fit(oneLine(plainText(pitch.slice(0, TEASED))), TEASER),
    vacancies: vacant.length,
    takesApplications: takesApplications && regents.length > 0,
  }
}

/** The home page's list. It loads a campaign only when that has changed. */
export class Directory {
  readonly #context: CampaignContext
  readonly #campaigns: CampaignRegistry
  readonly #gists = new LRUCache<string, { gist: Gist; length: number; until: number }>({
    max: RECRUITING_LIMITS.listedCampaigns,
  })

  constructor(context: CampaignContext, campaigns: CampaignRegistry) {
    this.#context = context
    this.#campaigns = campaigns
  }

  /** Those with a vacant realm come first, and those that have ended last. One that cannot be loaded is left out. */
  async cards(): Promise<CampaignCard[]> {
    const { store, log } = this.#context
    const listed = await store.pages.listed(RECRUITING_LIMITS.listedCampaigns)
    const standings = await store.campaigns.standings([...listed.keys()])
    const cards: CampaignCard[] = []
    for (const [id, settings] of listed) {
      try {
        cards.push(
          cardOf(await this.#gistOf(id, standings.get(id)?.length ?? 0), settings, await store.players.holders(id)),
        )
      } catch (err) {
        log.warn({ err, campaign: id }, 'a campaign could not be listed')
      }
    }
    const rank = (card: CampaignCard): number => (card.ended ? 2 : card.takesApplications && card.vacancies > 0 ? 0 : 1)
    return cards.sort((a, b) => rank(a) - rank(b))
  }

  async #gistOf(id: string, length: number): Promise<Gist> {
    const [known, now] = [this.#gists.get(id), this.#context.now()]
    if (known?.length === length && now < known.until) return known.gist
    const spectacle = await spectate(await this.#campaigns.get(id))
    const gist = gistOf(spectacle)
    this.#gists.set(id, { gist, length, until: spectacle.isBehind ? now + FRESH_MS : Infinity })
    return gist
  }
}
