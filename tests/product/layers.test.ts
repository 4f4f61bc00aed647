import { join } from 'node:path'
import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint({ cwd: join(import.meta.dirname, '../..') })

async function objections(filePath: string, imported: string) {
  const [{ messages }] = await eslint.lintText(`export type { Thing } from '${imported}'\n`, { filePath })
  return messages.map(({ message }) => message).join(' ')
}

test.each([
  ['packages/rules/src/kernel/new.ts', '../world/state.ts', 'kernel is below world'],
  ['packages/rules/src/world/new.ts', '../features/ley/network.ts', 'world is below features/ley'],
  ['packages/rules/src/features/ley/new.ts', '../war/battle.ts', 'features/ley is below features/war'],
  ['packages/rules/src/features/war/new.ts', '../../assembly/phases.ts', 'features/war is below assembly'],
  ['packages/rules/src/features/weather/new.ts', '../../world/state.ts', 'in no layer'],
  ['packages/rules/src/world/province.ts', './state.ts', 'closes a circle: state.ts → province.ts'],
  ['packages/rules/src/assembly/new.ts', '@leyline/scenes', 'may import only: events'],
  ['packages/scenes/src/play/new.ts', '@leyline/rules/ley', 'may import only'],
  ['packages/events/src/new.ts', '@leyline/rules/world', 'may import only: itself'],
])('the linter keeps %s from importing %s', async (file, imported, objection) => {
  expect(await objections(file, imported)).toContain(objection)
})

test.each([
  ['packages/rules/src/features/war/new.ts', '../ley/network.ts'],
  ['packages/scenes/src/seam.ts', '@leyline/rules/ley'],
])('the linter lets %s import %s', async (file, imported) => {
  expect(await objections(file, imported)).toBe('')
})
