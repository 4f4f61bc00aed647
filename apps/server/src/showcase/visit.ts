import { RECRUITING_LIMITS, type PageSettings } from '@leyline/protocol'
import type { Context } from 'hono'
import type { LoadedCampaign } from '../campaign/loaded-campaign.ts'
import { rejectIf, Rejection } from '../errors.ts'
import { seated } from '../http/callers.ts'
import { clientAddress } from '../http/client-address.ts'
import type { Services } from '../services.ts'
import { spectate, type Spectacle } from './spectating.ts'

export interface Visit {
  readonly campaign: LoadedCampaign
  readonly settings: PageSettings
  readonly spectacle: Spectacle
}

/** The same for a campaign that is private as for one that does not exist. */
export function noSuchPage(): Rejection {
  return new Rejection('not-found', 'There is no public campaign at this address.')
}

export function countVisit(c: Context, services: Services): void {
  rejectIf(services.throttle.stranger('requests', RECRUITING_LIMITS.visitRate, clientAddress(c, services)))
}

/** For an answer that is as large as the world. */
export function countDownload(c: Context, services: Services): void {
  rejectIf(services.throttle.stranger('requests for maps', RECRUITING_LIMITS.mapRate, clientAddress(c, services)))
}

/** Opens the page of the campaign that the path names. A private one opens only to a seat, and shows it no more. */
export async function visit(c: Context, services: Services): Promise<Visit> {
  countVisit(c, services)
  const id = c.req.param('id') ?? ''
  const settings = await services.store.pages.find(id)
  if (settings.visibility === 'private')
    await seated(c, services).catch((error: unknown) => {
      throw error instanceof Rejection && ['unauthorised', 'forbidden'].includes(error.code) ? noSuchPage() : error
    })
  const campaign = await services.campaigns.get(id)
  return { campaign, settings, spectacle: await spectate(campaign) }
}
