import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const ROOT = join(import.meta.dirname, '../..')

const sources = ['apps', 'packages']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((part) => join(group, part, 'src')))
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /\.(ts|svelte)$/.test(file))

test('one name, one thing: no two exported classes or types share a name', () => {
  const homes = new Map()
  for (const file of sources) {
    const declarations = readFileSync(join(ROOT, file), 'utf8').matchAll(
      /^\s*export (?:abstract )?(?:class|interface|type) (\w+)/gm,
    )
    for (const [, name] of declarations) homes.set(name, [...(homes.get(name) ?? []), file])
  }
  expect(homes.get('Sight')).toHaveLength(1)
  expect([...homes].filter(([, files]) => files.length > 1)).toEqual([])
})
