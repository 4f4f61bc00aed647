import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name))].filter(
  (path) => path.endsWith('.md'),
)

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '')

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

const relativeLinksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }))

test.each(PAGES)('every relative link and anchor in %s resolves', (page) => {
  const broken = relativeLinksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  )
  expect(broken).toEqual([])
})

test('every page is reachable from the README', () => {
  const reached = new Set(['README.md'])
  for (const page of reached) for (const { file } of relativeLinksOf(page)) if (PAGES.includes(file)) reached.add(file)
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([])
})

test.each(PAGES)('%s calls nobody “he”', (page) => {
  const lines = readFileSync(page, 'utf8').split('\n')
  expect(lines.filter((line) => /\b(he|him|his|himself)\b/i.test(line))).toEqual([])
})
