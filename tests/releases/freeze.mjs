// Freezes a release: `node tests/releases/freeze.mjs dist/leyline.mjs`, in that release's checkout.
import { resolve } from 'node:path'
import { createViteServer } from 'vitest/node'

const [program] = process.argv.slice(2)
if (!program) throw new Error('Usage: node tests/releases/freeze.mjs PATH-OF-A-BUILT-leyline.mjs')

// Node 20 reads no TypeScript by itself.
const loader = await createViteServer({
  configFile: false,
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
})
try {
  const { freeze } = await loader.ssrLoadModule(resolve(import.meta.dirname, 'recipe/freeze.ts'))
  await freeze(resolve(program))
} finally {
  await loader.close()
}
