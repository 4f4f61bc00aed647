import { RecruitingApi, type Access } from '@leyline/client'
import type { Viewer } from '@leyline/rules/kernel'
import { publicAddress } from '../shell/base.ts'

/** This server, by the browser's cookies, or by an application's token. */
export function accessBy(token?: string): Access {
  return { origin: publicAddress(), ...(token !== undefined && { token }) }
}

export function recruiting(campaign: string, seat?: Viewer): RecruitingApi {
  return new RecruitingApi(accessBy(), campaign, seat)
}
