import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { AtRule, Plugin } from 'postcss'
import subsetFont from 'subset-font'

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))
const ACCENTED = 'àáâãäåçèéêëìíîïñòóôõöøùúûüýÿ'
const COMMON = `${ASCII}${ACCENTED}${ACCENTED.toUpperCase()}æß\u00a0·¹×–—‘’“”•…‹›↑↓−`
/** What Fontsource's Latin files hold. Without it, a browser would fetch them to look for any symbol. */
const LATIN = 'U+0-FF,U+131,U+152-153,U+2BB-329,U+2000-206F,U+20AC,U+2122,U+2191,U+2193,U+2212,U+2215'
const FOLDER = fileURLToPath(new URL('node_modules/.cache/fonts', import.meta.url))

function rangeOf(characters: string): string {
  return Array.from(characters, (character) => `U+${character.charCodeAt(0).toString(16)}`).join()
}

async function addSubsetOf(face: AtRule): Promise<void> {
  const [, source = ''] = /url\('(.+?)'\)/.exec(face.toString()) ?? []
  const whole = await readFile(createRequire(import.meta.url).resolve(source))
  const path = join(FOLDER, `common-${basename(source)}`)
  await mkdir(FOLDER, { recursive: true })
  await writeFile(path, await subsetFont(whole, COMMON, { targetFormat: 'woff2' }))
  const subset = face.cloneAfter().append({ prop: 'unicode-range', value: rangeOf(COMMON) })
  face.append({ prop: 'unicode-range', value: LATIN })
  subset.walkDecls('src', (src) => void (src.value = src.value.replace(source, path.replaceAll('\\', '/'))))
}

/**
 * Fonts are a third of the first screen. This follows each `@font-face` with one that has only the common characters,
 * so that a browser fetches the whole font only for a page that shows a rarer one.
 */
export function fontSubsets(): Plugin {
  return {
    postcssPlugin: 'font-subsets',
    async Once(root) {
      const faces: AtRule[] = []
      root.walkAtRules('font-face', (face) => void faces.push(face))
      for (const face of faces) await addSubsetOf(face)
    },
  }
}
