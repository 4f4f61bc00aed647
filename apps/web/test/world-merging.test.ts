import { generateWorld, importWorld } from '@leyline/scenario'
import { expect, test } from 'vitest'
import { addProvince, addRegent, changeProvince, changeRegent, inTurn, setBorder } from '../src/world/model/edits.ts'
import { gapsIn, resting } from '../src/world/model/gaps.ts'
import { setHouseRule } from '../src/world/model/house-rules.ts'
import { renameProvince, renameRegent } from '../src/world/model/renaming.ts'
import { reread, withRenaming } from '../src/world/model/rereading.ts'
import { emptyWorld, scenarioFrom, worldOf } from '../src/world/model/world.ts'

const FENS = `Province,Level,Glimmer,Law,Sources,Borders
Ashby,3,4,DK (2),WZ (3),Birchmoor
Birchmoor,2,6,DK (1),,Cindrefell
Cinderfell,1,5,,WZ (1),`

const begun = (world) => ({ world, sources: { files: [], choices: {} }, edited: false })
const edited = (work, ...edits) => ({ ...work, world: inTurn(...edits)(work.world), edited: true })
const provinceIn = ({ world }, name) => world.provinces.find(({ id }) => id === name)
const idsOf = (all) => all.map(({ id }) => id)

async function under(work, change) {
  const sources = { ...(work?.sources ?? { files: [], choices: {} }), ...change }
  const read = ({ files, choices }, onto) => importWorld(files, choices, JSON.parse(JSON.stringify(onto)))
  return { ...work, ...(await reread(work, sources, read)) }
}
const drop = (work, name, content) => under(work, { files: [...(work?.sources.files ?? []), { name, content }] })
const answer = (work, choices) => under(work, { choices: { ...work.sources.choices, ...choices } })

test('tables of any kind change in a generated world only what they state, and can be taken off again', async () => {
  const world = worldOf(generateWorld({ seed: 'heron', provinces: 20 }))
  const [first, second, ...rest] = world.provinces
  const [regent] = world.regents
  let work = await drop(begun(world), 'regents.csv', `Regent,Bloodline\n${regent.name},77`)
  work = await drop(
    work,
    'holdings.csv',
    `Province,Type,Regent,Level\n${first.id},guild,Newcomer,1\nNowhere,law,Newcomer,1`,
  )
  work = await drop(work, 'provinces.csv', `Province,Level\n${second.id},0\nSkerry,2`)

  expect(work.world.name).toBe(world.name)
  expect(work.world.regents.slice(0, -1)).toMatchObject([{ ...regent, bloodline: 77 }, ...world.regents.slice(1)])
  expect(work.world.provinces.slice(1)).toEqual([
    { ...second, level: 0 },
    ...rest,
    expect.objectContaining({ id: 'Skerry' }),
  ])
  expect(provinceIn(work, first.id).holdings).toEqual(
    expect.arrayContaining([...first.holdings, expect.objectContaining({ regent: 'Newcomer' })]),
  )
  expect(work.report.unmatchedNames).toMatchObject([{ name: 'Nowhere' }])
  expect((await under(work, { files: [] })).world).toEqual(world)
})

test('answers keep the name, house rules, places, renamings, additions and removals', async () => {
  let work = await drop(null, 'fens.csv', FENS)
  work = edited(
    work,
    (world) => ({ ...world, name: 'The Long Fen' }),
    setHouseRule({ path: ['ley', 'upkeep'], value: 3 }),
    changeProvince('Birchmoor', { at: [5, 6], magic: 9 }),
    addProvince('Dunwold', [1, 1]),
    setBorder('Dunwold', 'Birchmoor', true),
    renameProvince('Ashby', 'Ashbury'),
    renameRegent('DK', 'duke'),
    renameRegent('WZ', null),
  )
  work.renamed = withRenaming(withRenaming(undefined, 'provinces', 'Ashby', 'Ashbury'), 'regents', 'DK', 'duke')
  work = await answer(work, { columns: [{ table: 'fens.csv', column: 'Glimmer', field: 'magic' }] })
  expect(work.report.warnings[0]).toMatch(/Birchmoor › magic: .* your own change was kept/)
  work = await answer(work, { names: [{ name: 'Cindrefell', match: 'Cinderfell' }] })
  work = await drop(work, 'more.csv', 'Province,Type,Regent,Level\nAshbury,guild,GM,2\nDunwold,guild,GM,1')

  expect(work.world).toMatchObject({ name: 'The Long Fen', ruleset: { ley: { upkeep: 3 } } })
  expect(idsOf(work.world.regents)).toEqual(['duke', 'GM'])
  expect(work.world.provinces).toMatchObject([
    { id: 'Ashbury', magic: 4, holdings: [{ regent: 'duke' }, { regent: 'GM', level: 2 }] },
    { id: 'Birchmoor', magic: 9, at: [5, 6], borders: ['Ashbury', 'Cinderfell', 'Dunwold'] },
    { id: 'Cinderfell', magic: 5, holdings: [] },
    { id: 'Dunwold', at: [1, 1], borders: ['Birchmoor'], holdings: [{ regent: 'GM' }] },
  ])
  expect(() => worldOf(scenarioFrom(work.world))).not.toThrow()
})

test('a scenario joins a drawn world, and a table joins them both', async () => {
  const drawn = inTurn(addProvince('Holm', [0, 0]), addRegent('earl', 'The Earl'))({ ...emptyWorld(), name: 'Mine' })
  let work = await drop(begun(drawn), 'isle.json', JSON.stringify({ name: 'Isle', provinces: { Isle: { level: 2 } } }))
  work = await drop(work, 'borders.csv', 'Province,Borders\nHolm,Isle')
  expect(work.world).toMatchObject({
    name: 'Mine',
    regents: [{ id: 'earl' }],
    provinces: [
      { id: 'Holm', at: [0, 0], borders: ['Isle'] },
      { id: 'Isle', level: 2 },
    ],
  })
})

test('a ley line or a route that loses its border is told of', async () => {
  const { world } = edited(
    await drop(null, 'fens.csv', FENS),
    changeRegent('WZ', { lines: { Mire: { path: ['Ashby', 'Birchmoor'], stops: [], guards: [], active: true } } }),
    changeProvince('Ashby', {
      holdings: [{ type: 'guild', regent: 'DK', level: 1 }],
      routes: [{ regent: 'DK', to: 'Birchmoor' }],
    }),
  )
  expect(gapsIn(world)).toEqual([])
  expect(gapsIn(setBorder('Ashby', 'Birchmoor', false)(world))).toEqual([
    'WZ’s ley line Mire has a gap: Ashby does not border Birchmoor.',
    'The trade route from Ashby to Birchmoor has no way by land or sea.',
  ])
  expect(gapsIn(changeProvince('Ashby', { holdings: [] })(world))).toEqual([expect.stringContaining('no guild')])
  expect(resting('Birchmoor', world)).toEqual(['the ley line Mire', 'the route from Ashby'])
})
