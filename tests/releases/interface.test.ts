import { beforeAll, describe, expect, test } from 'vitest'
import { ServerProcess } from '../server-process.ts'
import { eventTypesOf, RELEASES, thawJson } from './frozen.ts'
import { inputBreaches, routeBreaches } from './interface/compare.ts'
import { describeInterface, eventTypesIn } from './interface/describe.ts'

let today

beforeAll(async () => {
  const server = new ServerProcess()
  today = await server
    .start()
    .then(describeInterface)
    .finally(() => server.dispose())
})

// The fields of summaries and events are held, with their values, by the frozen campaigns.
describe.each(RELEASES)('a program written for %s finds', (release) => {
  const old = thawJson(release, 'interface.json')

  test('every route, command, kind of order and field of a scenario', () => {
    expect(routeBreaches(old.openApi, today.openApi)).toEqual([])
  })

  test('every type of event', () => {
    expect(eventTypesIn(today.openApi)).toEqual(expect.arrayContaining(eventTypesOf(release)))
  })

  test('every kind of ruling', () => {
    expect(inputBreaches(old.rulings, today.rulings)).toEqual([])
  })

  test('every command, argument, flag and variable of the command line', () => {
    expect(inputBreaches(old.commandLine, today.commandLine)).toEqual([])
  })
})
