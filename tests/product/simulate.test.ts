import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { leyline } from '../server-process.ts'

const COAST = resolve('cases/scenarios/southern-coast.yaml')

test('simulate shows each regent’s growth, and its progress on standard error', () => {
  const { status, stdout, stderr } = leyline('simulate', COAST, '--campaigns', '2', '--turns', '2')
  expect(status).toBe(0)
  expect(stdout).toMatch(/^rogr \(\w+\) +[\d.]+ → [\d.]+/m)
  expect(stdout).toContain('2 campaigns under 2 sets of options, with 0 faults.')
  expect(stderr).toContain('2/2 campaigns')
})

test('simulate prints a line of JSON for each campaign', () => {
  const { stdout } = leyline('simulate', '--campaigns', '1', '--turns', '1', '--seed', '7', '--json')
  expect(JSON.parse(stdout)).toMatchObject({ seed: 7, faults: [] })
})

test('simulate compares the policies from equal starts', () => {
  const { status, stdout } = leyline('simulate', '--equal-starts', '--war', 'full', '--campaigns', '1', '--turns', '2')
  expect(status).toBe(0)
  expect(stdout).toMatch(/^Aggressive regents end with [\d.]+ times the mean power of builders\.$/m)
  expect(stdout).toContain('One regent rules over 60% of the provinces in 0 of 1 campaign.')
  expect(stdout).toMatch(/^The median treasury ends at [\d.]+ turns of income/m)
})

test('equal starts take no scenario', () => {
  const { status, stderr } = leyline('simulate', COAST, '--equal-starts')
  expect([status, stderr]).toEqual([1, expect.stringContaining('takes no scenario')])
})
