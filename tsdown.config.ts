import { defineConfig } from 'tsdown'

// dist/ is the whole product, but for the dependencies in package.json.
export default defineConfig({
  entry: {
    leyline: 'apps/server/src/main.ts',
    'campaign-worker': 'apps/server/src/campaign/threads/worker.ts',
    'founding-worker': 'apps/server/src/founding/worker.ts',
  },
  platform: 'node',
  target: 'node20.19',
  dts: false,
  deps: {
    neverBundle: [
      // Bundled, its @opentelemetry/api fails to load: a local `require_types` hides the bundler's own.
      'prom-client',
      // `pg` mentions it, and never loads it.
      'pg-native',
    ],
    // The package depends on these for the client's sake. The server starts sooner with its own copies.
    alwaysBundle: ['immutable', /^zod(\/|$)/],
    onlyBundle: false,
  },
  copy: [
    { from: 'apps/web/dist', rename: 'web' },
    { from: 'packages/client/dist', rename: 'client' },
  ],
  logLevel: 'warn',
})
