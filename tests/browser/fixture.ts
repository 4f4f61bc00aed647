import { test as base, expect } from '@playwright/test'
import { ServerProcess } from '../server-process.ts'

export { expect }

export const test = base.extend({
  /** With `test.use({ demo: true })`, the server starts as `npm start` does, but always with the same dice. */
  demo: [false, { option: true }],

  /** A real server with a database of its own. */
  server: async ({ demo }, use) => {
    const server = new ServerProcess()
    try {
      await use(await server.start(...(demo ? ['--demo', '--demo-dice', 'first'] : [])))
    } finally {
      await server.dispose()
    }
  },

  /** Opens a token's link in a browser of its own. The test fails if that page throws, or breaks the security policy. */
  visit: async ({ browser, server }, use) => {
    const contexts = []
    const errors = []
    await use(async (token, options = {}) => {
      const context = await browser.newContext(options)
      contexts.push(context)
      const page = await context.newPage()
      page.on('pageerror', (error) => errors.push(error.stack))
      page.on('console', (message) => message.text().includes('Content Security Policy') && errors.push(message.text()))
      await page.goto(server.link(token))
      return page
    })
    for (const context of contexts) await context.close()
    expect(errors).toEqual([])
  },
})
