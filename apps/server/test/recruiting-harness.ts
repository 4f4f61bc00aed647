import { ownApplication, RecruitingApi } from '@leyline/client'

/** Adds the routes of its page and people to a campaign of the harness. */
export function withRecruiting(server, campaign) {
  const by = (token?) => new RecruitingApi({ origin: server.origin, token }, campaign.id)
  const referee = by(campaign.token('referee'))
  return {
    ...campaign,
    by,
    referee,
    visitor: by(),
    as: (seat) => by(campaign.token(seat)),
    standing: (token) => ownApplication({ origin: server.origin, token }),
    /** Applies as a visitor, and gives the application's token and id. */
    async applyFor(seat, name = 'Ann') {
      const token = await by().apply({ seat, name, text: 'May I?' })
      return { token, id: (await ownApplication({ origin: server.origin, token })).id }
    },
    realm: async (seat) => (await referee.page()).realms.find((realm) => realm.seat === seat),
  }
}

/** The Southern Coast, with its page open to all. */
export async function foundPublic(server, changes = {}, page = {}) {
  const coast = withRecruiting(server, await server.found(changes))
  await coast.referee.setPage({ visibility: 'listed', ...page })
  return coast
}

/** Resolves phases until the season is over. */
export async function finishSeason(coast) {
  const referee = coast.api('referee')
  const { turn } = await referee.summary()
  for (let now = await referee.summary(); now.turn === turn; now = await referee.summary())
    await referee.command({ type: 'resolve', turn, phase: now.phase })
}
