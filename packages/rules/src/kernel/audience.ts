import type { Audience } from '@leyline/events'
import { seesAll, type Viewer } from './ids.ts'

/** The one filter between the log and any viewer. */
export function maySee(viewer: Viewer, audience: Audience): boolean {
  return audience === 'all' || seesAll(viewer) || audience.includes(viewer)
}
