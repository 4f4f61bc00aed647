import { defineConfig } from 'vitest/config'
import whole from './vitest.config.ts'

const SLOW = [
  'packages/bots/test/**',
  'packages/scenario/test/{generate,planning,tables}.test.ts',
  'packages/store/test/**',
]
/** These mock modules, and so need a process of their own. */
const ISOLATED = ['packages/scenario/test/{attributes,manual}.test.ts', 'apps/web/test/storage.test.ts']

/** What `npm run test:quick` runs: the tests that need no build, server or browser, and one random campaign for each property. */
export default defineConfig({
  test: {
    ...whole.test,
    include: ['{packages/*,apps/web}/test/**/*.test.ts', 'tests/properties/{determinism,secrecy}.test.ts'],
    exclude: ['**/node_modules/**', ...SLOW, ...ISOLATED],
    env: { PROPERTIES: 'quick' },
    // Loading the rules afresh for each file would take longer than the tests.
    isolate: false,
  },
})
