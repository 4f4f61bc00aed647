import { readFileSync } from 'node:fs'
import { gzipSync, strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { fixture, importing, saying, workbook } from './importing.ts'

const bytesOf = (name) => new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)))
const alone = (name) => importing({ [name]: fixture(name) })
const csv = (text, choices = {}) => importing({ 't.csv': text }, choices)

describe.each(['untidy.xlsx', 'untidy.ods'])('%s, as LibreOffice saved it', (name) => {
  test('is read as its owner sees it', async () => {
    const { scenario, totals, warnings } = await importing({ [name]: bytesOf(name) })
    expect(totals).toMatchObject({ provinces: 3, provinceLevels: 7, regents: 2, holdings: 3 })
    expect(scenario.provinces).toMatchObject({
      Oakmere: { level: 4, ruler: 'Elin' },
      Saltby: { level: 2, ruler: 'Elin', holdings: { law: { Elin: 1 } } },
    })
    for (const warning of [
      /hidden sheets were left out: "Last year"/,
      /row 5: "#N\/A" is a formula’s error/,
      /"Eastmark total, 7" was left out/,
    ])
      expect(warnings).toEqual(saying(warning))
  })
})

test('a sheet that is a chart is passed over', async () => {
  const parts = unzipSync(
    await workbook({
      Chart: [['x']],
      Lands: [
        ['Province', 'Level'],
        ['Oakmere', 4],
      ],
    }),
  )
  const relationships = 'xl/_rels/workbook.xml.rels'
  parts[relationships] = strToU8(
    strFromU8(parts[relationships]).replace(/<Relationship [^>]*sheet1\.xml[^>]*>/, (entry) =>
      entry.replaceAll('worksheet', 'chartsheet'),
    ),
  )
  delete parts['xl/worksheets/sheet1.xml']
  parts['xl/chartsheets/sheet1.xml'] = strToU8('<chartsheet><drawing r:id="rId1"/></chartsheet>')
  expect((await importing({ 'w.xlsx': zipSync(parts) })).scenario.provinces).toMatchObject({ Oakmere: { level: 4 } })
})

describe('an untidy table', () => {
  test('is split at the separator of its headings', async () => {
    expect((await alone('semicolons-in-cells.csv')).totals).toMatchObject({ provinces: 3, holdings: 11 })
  })

  test('may hold a name that was damaged earlier', async () => {
    const { totals, warnings } = await alone('replacement-character.csv')
    expect([totals.provinces, warnings]).toEqual([2, saying(/look damaged.*S\uFFFDltby/)])
  })

  test('gives walls in square brackets', async () => {
    const { scenario } = await alone('fortified-in-brackets.csv')
    expect(scenario.provinces.Oakmere.holdings.law).toMatchObject({ DE: { level: 3, fortified: 3 } })
  })

  test('may call a province an area, and its notes describe it', async () => {
    expect((await alone('area-and-notes.csv')).scenario.provinces).toMatchObject({
      Oakmere: { ruler: 'Elin', description: 'Seat of the duchy' },
      Saltby: { ruler: 'Elin' },
    })
  })

  test.each(['Area', 'Region', 'Territory', 'Shire'])('heads provinces %s and rulers Faction', async (heading) => {
    expect((await csv(`${heading},Level,Faction\nOakmere,4,Elin`)).scenario.provinces.Oakmere).toMatchObject({
      level: 4,
      ruler: 'Elin',
    })
  })

  test('brings its own types of holding and terrains', async () => {
    const { scenario, warnings } = await alone('own-holding-type.csv')
    expect([Object.keys(scenario.homebrew.holdings), scenario.provinces.Oakmere.holdings.manor]).toEqual([
      ['manor'],
      { Elin: 2 },
    ])
    expect(warnings).toEqual(saying(/yield nothing until/))
    const salty = (await csv('Province,Level,Terrain\nOakmere,4,Salt flats')).scenario
    expect(salty.homebrew.terrains[salty.provinces.Oakmere.terrain].title).toBe('Salt flats')
  })

  test('keeps any column as a note', async () => {
    const text = 'Province,Level,Export\nOakmere,4,Wool'
    expect((await csv(text)).warnings).toEqual(saying(/not read: "Export"/))
    const { scenario, readColumns } = await csv(text, { columns: [{ column: 'export', field: 'notes' }] })
    expect([scenario.provinces.Oakmere.notes, readColumns.at(-1)]).toMatchObject([
      'Export: Wool',
      { column: 'Export', field: 'notes' },
    ])
  })

  test('names a ruler once for a realm', async () => {
    const { scenario } = await csv('Realm,Ruler,Province,Level\nEastmark,Elin,Oakmere,4\n,,Saltby,2\nFen,,Greywood,1')
    expect(Object.values(scenario.provinces).map(({ ruler }) => ruler)).toEqual(['Elin', 'Elin', undefined])
  })

  test('has a title and totals', async () => {
    const { scenario } = await csv('Provinces\nShire,Size,Ruler\nOakmere,4,Elin\nSaltby,6,Elin\nEastmark total,10')
    expect(Object.keys(scenario.provinces)).toEqual(['Oakmere', 'Saltby'])
  })

  test('marks borders in a matrix', async () => {
    const { scenario } = await importing({
      'p.csv': 'Province,Level\nAsh,1\nElm,1\nYew,1',
      'b.csv': ',Ash,Elm,Yew\nAsh,,x,\nElm,x,,X\nYew,,x,',
    })
    expect(Object.values(scenario.provinces).map(({ borders }) => borders)).toEqual([['Elm'], ['Ash', 'Yew'], ['Elm']])
  })

  test('gets one warning for many rows', async () => {
    const rows = Array.from({ length: 200 }, (_, index) => `Shire ${index},1,giddy`)
    const { warnings } = await csv(['Province,Level,Loyalty', ...rows].join('\n'))
    expect(warnings.filter((warning) => warning.includes('giddy'))).toEqual([
      expect.stringMatching(/Likewise row 3, .* and 187 more\.$/),
    ])
  })
})

test.each([
  ['a.pdf', `%PDF-1.7\n${'words '.repeat(999)}`, 'a PDF document'],
  ['a.html', `<!DOCTYPE html><p>${'words '.repeat(999)}`, 'a web page'],
  ['a.kml', '<?xml version="1.0"?><kml></kml>', 'a KML map'],
  ['a.zip', zipSync({ 'a.csv': strToU8('Province') }), 'an archive'],
  ['a.gz', gzipSync(strToU8('1.97|a map')), 'a saved map'],
])('%s gets one sentence that names its kind', async (name, content, kind) => {
  const { message } = await importing({ [name]: content }).catch((error) => error)
  expect([message.startsWith(`${name} is ${kind}`), message.length < 120]).toEqual([true, true])
})
