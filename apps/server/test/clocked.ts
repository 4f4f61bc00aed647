import { serve } from './harness.ts'

export const HOUR = 3_600_000
export const DAY = 24 * HOUR

/** A server whose clock moves only when the test says so. */
export async function serveOnClock(start, options = {}) {
  let now = Date.parse(start)
  const server = await serve({ ...options, now: () => now })
  return Object.assign(server, {
    /** Time passes with the server running, so its heart has been beating all along. */
    async passTo(time) {
      const to = typeof time === 'string' ? Date.parse(time) : time
      server.sql(`update heartbeat set at = ${to}`)
      now = to
      await server.services.scheduler.tick()
    },
    pass: (milliseconds) => server.passTo(now + milliseconds),
    async goDownFor(milliseconds) {
      await server.restart(() => (now += milliseconds))
      await server.services.scheduler.tick()
    },
  })
}
