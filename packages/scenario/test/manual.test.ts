import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { kindsOpenTo, legalChoices, quoteOrders } from '@leyline/rules/orders'
import { Sight } from '@leyline/rules/world'
import { load } from 'js-yaml'
import { expect, test, vi } from 'vitest'
import { readScenario } from '../src/index.ts'
import { setDice, InMemoryCampaign } from '../src/node.ts'
import { playScript } from '../src/script/play.ts'

const { root, blockOf } = await vi.hoisted(async () => {
  const { readFileSync } = await import('node:fs')
  const root = `${import.meta.dirname}/../../..`
  const blockOf = (page, language) =>
    readFileSync(`${root}/docs/${page}`, 'utf8').split(`\`\`\`${language}\n`)[1].split('```')[0]
  return { root, blockOf }
})

// The walk-through's file, with its imports pointed back at the rules, and its one line in the registry.
vi.mock('../../rules/src/editions/5e/domain-orders.ts', async (original) => {
  const { mkdirSync, writeFileSync } = await import('node:fs')
  const folder = `${root}/packages/rules/.walk-through`
  mkdirSync(folder, { recursive: true })
  writeFileSync(
    `${folder}/feast.ts`,
    blockOf('contributing.md', 'ts').replaceAll(" from '../", " from '../src/features/court/../"),
  )
  const { feast } = await import(/* @vite-ignore */ `${folder}/feast.ts`)
  ;(await import('node:fs')).rmSync(folder, { recursive: true })
  return { DOMAIN_ORDERS: [...(await original()).DOMAIN_ORDERS, feast] }
})

const readCase = (folder) => (file) => load(readFileSync(join(root, folder, file), 'utf8'))

test.each([
  ['scripts.md', 'cases'],
  ['contributing.md', 'cases/actions'],
])('the script in %s passes', (page, folder) => {
  const { shown, failures } = playScript(load(blockOf(page, 'yaml')), page, readCase(folder))
  expect([shown.length, failures]).toEqual([1, []])
})

test('the walk-through’s action has its targets, its odds and its house rules from one file and one line', () => {
  const scenario = { ...readCase('cases')('scenarios/reach.yaml'), ruleset: { actions: { feast: { gb: 5 } } } }
  const sight = new Sight(new InMemoryCampaign(readScenario(scenario).setup, setDice()).game.state, 'earl')
  const { kind } = kindsOpenTo(sight, 'round-1').find(({ kind }) => kind.id === 'feast')
  expect(legalChoices(sight, kind, 'in', {}).map(({ value }) => value)).toEqual(['Ash', 'Bay'])
  expect(quoteOrders(sight, sight.now, [{ do: 'feast', in: 'Bay' }])).toMatchObject([
    { deed: 'hold a feast in Bay', price: { gb: 5 }, odds: 0.65 },
  ])
})
