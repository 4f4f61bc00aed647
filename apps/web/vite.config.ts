import { readFile, writeFile } from 'node:fs/promises'
import { brotliCompressSync } from 'node:zlib'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig, type Plugin } from 'vite'
import { fontSubsets } from './font-subsets.ts'

/**
 * `import url from './module.ts?chunk'` gives the address of a module for a worker to run. Vite's own workers are
 * built apart, and would each carry a second copy of the rules.
 */
function sharedWorkers(): Plugin {
  return {
    name: 'shared-workers',
    enforce: 'pre',
    load: {
      filter: { id: /\?chunk$/ },
      handler(request): string {
        const id = request.replace('?chunk', '')
        if (this.environment.mode === 'dev') return `export default ${JSON.stringify(`/@fs/${id}`)}`
        return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id })}`
      },
    },
  }
}

/** Brotli at its best is too slow to run for each request, so the server finds its output beside each script and style. */
function brotliCopies(): Plugin {
  return {
    name: 'brotli-copies',
    async writeBundle({ dir = '.' }, bundle): Promise<void> {
      for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each)))
        await writeFile(`${dir}/${name}.br`, brotliCompressSync(await readFile(`${dir}/${name}`)))
    },
  }
}

export default defineConfig({
  // One build serves under any path. The server writes that path into the page.
  base: './',
  plugins: [
    svelte({ compilerOptions: { cssHash: ({ hash, filename }) => `s${hash(filename)}` } }),
    sharedWorkers(),
    brotliCopies(),
  ],
  css: { postcss: { plugins: [fontSubsets()] } },
  build: {
    // The server's content security policy admits no fonts from data: URLs.
    assetsInlineLimit: 0,
    // A replay file is made from the chunks that the manifest lists for its entry.
    manifest: 'manifest.json',
    modulePreload: { polyfill: false },
    // A browser test holds the size of the first screen.
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      input: { index: 'index.html', replay: 'src/replay/main.ts' },
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      output: { topLevelVar: false },
    },
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
})
