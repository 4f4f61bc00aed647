import { z } from 'zod'
import { publicPath } from '../shell/base.ts'
import { plain } from '../storage/contents.ts'
import { StoredValue } from '../storage/local.ts'

const keptSchema = z.object({ token: z.string(), campaign: z.string(), campaignName: z.string() })
type Kept = z.output<typeof keptSchema>

/** The applications that this browser has sent or opened. Once one's seat is taken, a cookie holds its token instead. */
export const keptApplications = new StoredValue<Kept[]>('applications', plain(z.array(keptSchema)), [])

export function keepApplication(application: Kept): void {
  if (keptApplications.value.every(({ token }) => token !== application.token))
    keptApplications.value = [...keptApplications.value, application]
}

export function forgetApplication(token: string): void {
  keptApplications.value = keptApplications.value.filter((kept) => kept.token !== token)
}

/** The token follows `#`, so that no server, proxy or link preview is ever sent it. */
export function applicationPath(token: string): string {
  return publicPath(`/application#${token}`)
}
