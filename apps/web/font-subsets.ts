import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { AtRule, Plugin } from 'postcss'
import subsetFont from 'subset-font'

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'
const ACCENTED = 'àáâãäåçèéêëìíîïñòóôõöøùúûüýÿæ'
const WORDS = `${ALPHABET}${ALPHABET.toUpperCase()}0123456789 \u00a0!&'(),-./:;?·’`
const MARKS = '"%+×–—‘“”•…‹›↑↓−'
const RARE = `${ACCENTED}${ACCENTED.toUpperCase()}ß#$*<=>@[\\]^_\`{|}~¹`
const TEXT = { sets: { rare: RARE, common: WORDS + MARKS }, features: ['ccmp', 'kern', 'liga', 'lnum', 'tnum'] }
/** The display face has a great many points to each glyph, and sets only names and headings, in small capitals. */
const DISPLAY = { sets: { rare: RARE + MARKS, common: WORDS }, features: ['kern'] }
/** What Fontsource's Latin files hold. Without it, a browser would fetch them to look for any symbol. */
const LATIN = 'U+0-FF,U+131,U+152-153,U+2BB-329,U+2000-206F,U+20AC,U+2122,U+2191,U+2193,U+2212,U+2215'
const FOLDER = fileURLToPath(new URL('node_modules/.cache/fonts', import.meta.url))

function rangeOf(characters: string): string {
  return Array.from(characters, (character) => `U+${character.charCodeAt(0).toString(16)}`).join()
}

/** A variable font keeps only the weights that its face declares. */
function axesOf(face: AtRule): Record<string, number | { min: number; max: number }> {
  const [, min, max] = /font-weight: (\d+)(?: (\d+))?/.exec(face.toString()) ?? []
  if (min === undefined) return {}
  return { wght: max === undefined ? Number(min) : { min: Number(min), max: Number(max) } }
}

async function addSubsetsOf(face: AtRule): Promise<void> {
  const [, source = ''] = /url\('(.+?)'\)/.exec(face.toString()) ?? []
  const whole = await readFile(createRequire(import.meta.url).resolve(source))
  const { sets, features } = source.includes('alegreya') ? TEXT : DISPLAY
  const options = { targetFormat: 'woff2' as const, keepFeatures: features, variationAxes: axesOf(face) }
  await mkdir(FOLDER, { recursive: true })
  for (const [name, characters] of Object.entries(sets)) {
    const path = join(FOLDER, `${name}-${basename(source)}`)
    await writeFile(path, await subsetFont(whole, characters, options))
    const subset = face.cloneAfter().append({ prop: 'unicode-range', value: rangeOf(characters) })
    subset.walkDecls('src', (src) => void (src.value = src.value.replace(source, path.replaceAll('\\', '/'))))
  }
  face.append({ prop: 'unicode-range', value: LATIN })
}

/**
 * Whole fonts would be a third of the first screen. This follows each `@font-face` with two that have only some of its
 * characters, so that a browser fetches the rarer ones only for a page that shows them.
 */
export function fontSubsets(): Plugin {
  return {
    postcssPlugin: 'font-subsets',
    async Once(root) {
      const faces: AtRule[] = []
      root.walkAtRules('font-face', (face) => void faces.push(face))
      for (const face of faces) await addSubsetsOf(face)
    },
  }
}
