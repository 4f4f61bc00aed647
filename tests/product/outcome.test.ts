import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { conclusionOf, readPlaywright, readTurbo, readVitest } from '../../scripts/outcome.mjs'

test('`npm test` names each failing stage and test just before its count', () => {
  const results = [
    { fullName: 'dice are fair', status: 'passed' },
    { fullName: 'dice are\nsecret', status: 'failed' },
  ]
  const unit = readVitest({
    numPassedTests: 5,
    testResults: [
      { name: resolve('dice.test.ts'), status: 'failed', assertionResults: results },
      { name: resolve('unloadable.test.ts'), status: 'failed', assertionResults: [] },
      { name: resolve('sound.test.ts'), status: 'passed', assertionResults: results.slice(0, 1) },
    ],
  })
  const phone = { title: 'on a phone', specs: [{ title: 'zooms', ok: false }] }
  const browser = readPlaywright({
    stats: { expected: 2 },
    suites: [{ title: 'map.spec.ts', specs: [{ title: 'pans', ok: true }], suites: [phone] }],
  })
  const checks = readTurbo({
    tasks: [
      { taskId: '//#lint', execution: { exitCode: 1 } },
      { taskId: '@leyline/web#typecheck', execution: { exitCode: 0 } },
    ],
  })
  expect(
    conclusionOf([
      { name: 'build', ok: false },
      { name: 'lint and types', ok: false, failures: checks },
      { name: 'unit tests', ok: false, ...unit },
      { name: 'browser tests', ok: false, ...browser },
    ]).split('\n'),
  ).toEqual([
    'FAILED build',
    'FAILED lint and types: lint',
    'FAILED unit tests: dice.test.ts › dice are secret',
    'FAILED unit tests: unloadable.test.ts',
    'FAILED browser tests: map.spec.ts › on a phone › zooms',
    '7 passed, 5 failed',
  ])
  expect(conclusionOf([{ name: 'unit tests', ok: true, passed: 3, failures: [] }])).toBe('3 passed, 0 failed')
})
