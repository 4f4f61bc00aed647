import { csvParseRows, dsvFormat } from 'd3-dsv'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { importWorld, MissingColumnError } from '../src/index.ts'
import { fixture, importing, workbook } from './importing.ts'

const realms = fixture('realms.csv')
const grid = csvParseRows(realms)
const saying = (pattern) => expect.arrayContaining([expect.stringMatching(pattern)])
const provincesOf = async (text, choices?) => (await importing({ 'w.csv': text }, choices)).scenario.provinces

describe('a row for each province', () => {
  test('gives the totals, with case counting in regents’ codes', async () => {
    const { totals, scenario } = await importing({ 'realms.csv': realms })
    expect(totals).toMatchObject({
      provinces: 7,
      provinceLevels: 23,
      realms: 4,
      regents: 8,
      holdings: 24,
      holdingLevels: 62,
    })
    expect(scenario.provinces["Harrow's End"]).toMatchObject({
      level: 2,
      magic: 3,
      realm: 'Eastmark',
      holdings: { source: { Mo: 2, MO: 1 } },
    })
    expect(scenario.regents.DE).toEqual({ name: 'DE', bloodline: 10, rp: 22, gb: 10 })
    expect([scenario.regents.Mo2.caster.kind, scenario.regents.SUN.caster.kind]).toEqual(['arcane', 'divine'])
  })

  test('says what it assumed, left out or kept against the rules', async () => {
    const { warnings, scenario } = await importing({ 'realms.csv': realms })
    expect(Object.values(scenario.provinces).map(({ ruler }) => ruler)).toEqual([
      'DE',
      'DE',
      'DE',
      'Vo',
      'Vo',
      undefined,
      undefined,
    ])
    for (const pattern of [
      /^realms.csv, row 6: Saltby .*source/,
      /most law rules: Eastmark \(DE\)/,
      /tie.*Free City/,
      /nobody has law.*The Wilds/,
      /"Notes" became descriptions/,
    ]) {
      expect(warnings).toEqual(saying(pattern))
    }
  })

  const [headings, ...body] = realms.split('\n')
  test.each(
    Object.entries({
      semicolons: dsvFormat(';').formatRows(grid),
      tabs: dsvFormat('\t').formatRows(grid),
      bars: dsvFormat('|').formatRows(grid),
      'tabs, and an empty first column': dsvFormat('\t').formatRows(grid.map((row) => ['', ...row])),
      CRLF: realms.replaceAll('\n', '\r\n'),
      CR: realms.replaceAll('\n', '\r'),
      'a byte order mark': `\uFEFF${realms}`,
      'UTF-16': Buffer.from(`\uFEFF${realms}`, 'utf16le'),
      'capital headings': [headings.toUpperCase(), ...body].join('\n'),
      'titles above': `Realms; law, temples and more\n\nKingdom:,all\n${realms}`,
      'full-width brackets': realms.replaceAll('(', '（').replaceAll(')', '）'),
      'a rule under the headings': [headings, '---,---', ...body].join('\n'),
      'headings on two rows': [
        'Domain,Province,Level,Holdings,,,,Loyalty,Notes',
        ',,,Law,Temples,Guilds,Sources',
        ...body,
      ].join('\n'),
      'spaces after its commas': realms.replaceAll(',', ', '),
      'empty rows': realms.replaceAll('\n', '\n\n'),
      'its rows and headings twice': realms + realms,
      'a total': `${realms},Total,23,,,,,,\n`,
      'columns reversed': dsvFormat(',').formatRows(grid.map((row) => row.toReversed())),
    }),
  )('is the same with %s', async (_, content) => {
    expect((await importing({ 'w.csv': content })).scenario).toEqual((await importing({ 'w.csv': realms })).scenario)
  })

  test('is the same pasted as text', async () => {
    const { scenario } = await importWorld([{ name: 'Pasted cells', content: dsvFormat('\t').formatRows(grid) }])
    expect(scenario.provinces).toEqual(await provincesOf(realms))
  })

  test.each([
    'MR (2), T1 (0)',
    'MR 2; T1 0',
    'Law 2 (MR), Law 0 (T1)',
    'Law (2) MR\nlaw (0) T1',
    'MR(2) T1(0)',
    'MR: 2 / T1: 0',
    '2 MR, 0 (T1)',
    'MR (2) and T1 (0)',
    'MR 2 T1 0',
  ])('reads holdings written as %j', async (cell) => {
    expect((await provincesOf(`Province,Level,Law\nOak,3,"${cell}"`)).Oak.holdings).toEqual({ law: { MR: 2, T1: 0 } })
  })

  test('reads mixed holdings, figures after a name, and holdings that run on to the next row', async () => {
    const { Oak } = await provincesOf('Name,Holdings\nOak (3/2),"Law 2 (MR), Temple (1) Sun Order"\n,Guild 3 (RC)')
    expect(Oak).toMatchObject({
      level: 3,
      magic: 2,
      holdings: { law: { MR: 2 }, temple: { 'Sun Order': 1 }, guild: { RC: 3 } },
    })
  })

  test('takes a Source column of plain numbers for magic, and levels from population', async () => {
    const provinces = await provincesOf(
      'Region,Name,Population,Source\nNorth,Oak,"4,000",2\nNorth,Elm,16 000,0\nNorth,Ash,900,4',
    )
    expect(provinces).toMatchObject({ Oak: { level: 3, magic: 2 }, Elm: { level: 6, magic: 0 }, Ash: { level: 1 } })
  })

  test('keeps namesakes in different realms apart, and warns of rows that disagree', async () => {
    const { scenario, warnings } = await importing({
      'w.csv': 'Realm,Province,Level,Law\nA,Oak,1,X (1)\nB,Oak,2,\nA,oak,3,X (2) ???',
    })
    expect(scenario.provinces).toMatchObject({ Oak: { level: 1 }, 'Oak (B)': { level: 2 } })
    expect(warnings).toEqual(saying(/row 4: the level of Oak is 3 here/))
    expect(warnings).toEqual(saying(/row 4: "X \(2\) \?\?\?" was left out/))
  })

  test('takes any name', async () => {
    const { scenario } = await importing({ 'w.csv': 'Province,Level,Law\n__proto__,3,"__proto__ (2), all (1)"' })
    expect(JSON.stringify(scenario.provinces)).toContain('{"__proto__":{"level":3')
    expect(Object.keys(scenario.regents)).toEqual(['__proto__', 'all-regent'])
  })
})

describe('further tables', () => {
  test('a row for each holding, with a table of regents', async () => {
    const { scenario } = await importing({
      'h.csv': `${fixture('holdings.csv')}Saltby,6,hills,Temple,temple of the sun,1`,
      'r.csv': fixture('regents.csv'),
    })
    expect(scenario.provinces.Saltby).toMatchObject({
      level: 6,
      terrain: 'hills',
      holdings: { guild: { WL: 5 }, law: { DE: 0 }, temple: { SUN: 1 } },
    })
    expect(scenario.regents.Mo).toEqual({
      name: 'Morwen the Grey',
      classes: { wizard: 9 },
      bloodline: 12,
      rp: -3,
      gb: 4,
      caster: { kind: 'arcane', level: 9 },
    })
  })

  const roads = fixture('roads.csv')
  test.each([
    roads,
    dsvFormat(';').formatRows(csvParseRows(roads)),
    roads.replace(/[,;]/g, '\t'),
    `Roads\n${roads}`,
    `From,To\n${roads}`,
    roads.toUpperCase(),
  ])('borders are matched whatever their case and punctuation (%#)', async (content) => {
    const { totals, scenario, unmatchedNames } = await importing({ 'roads.csv': content, 'realms.csv': realms })
    expect(totals).toMatchObject({ provinces: 7, borders: 5 })
    expect(scenario.provinces["Harrow's End"].borders).toEqual(['Oakmere'])
    expect(unmatchedNames.map(({ name, suggestions }) => [name.toLowerCase(), suggestions[0]])).toEqual([
      ['vornhuld', 'Vornhold'],
    ])
  })

  test('an unmatched name can be settled', async () => {
    const { totals, unmatchedNames } = await importing(
      { 'a.csv': realms, 'b.csv': roads },
      { names: [{ name: 'vornhuld', match: 'Vornhold' }] },
    )
    expect([totals.borders, unmatchedNames]).toEqual([6, []])
  })

  test('ley lines and hook-ups', async () => {
    const lines =
      'Regent,Name,Path,Joins\nMo,main,Harrows End > Oakmere > Saltby,\n,tap,Oakmere,main\nMo,lost,Saltby > Nowhere,'
    const { scenario, warnings } = await importing({ 'a.csv': realms, 'b.csv': roads, 'c.csv': lines })
    expect(scenario.regents.Mo.lines).toEqual({
      main: { path: ["Harrow's End", 'Oakmere', 'Saltby'] },
      tap: { line: 'main', at: 'Oakmere' },
    })
    expect(warnings).toEqual(saying(/c.csv, row 4: the line was left out/))
  })

  test('columns can be assigned, even the province’s name', async () => {
    const text = 'Gebiet;Stufe;Notiz\nEiche;3;alt'
    const error = await provincesOf(text).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(MissingColumnError)
    expect(error.unknownColumns[0]).toEqual({ table: 'w.csv', column: 'Gebiet', samples: ['Eiche'] })
    const columns = Object.entries({ Gebiet: 'province', Stufe: 'level', Notiz: null }).map(([column, field]) => ({
      table: 'w.csv',
      column,
      field,
    }))
    const { scenario, unknownColumns } = await importing({ 'w.csv': text }, { columns })
    expect([scenario.provinces.Eiche.level, unknownColumns]).toEqual([3, []])
  })
})

describe('a workbook', () => {
  const head = ['Province', 'Level', 'Law']
  const [oak, elm, ash] = [
    ['Oak', 3, 'A (2)'],
    ['Elm', 2, 'A (1)'],
    ['Ash', 1, 'B (1)'],
  ]

  test('is read as its CSV is', async () => {
    const { scenario } = await importing({
      'w.xlsx': await workbook({ Sheet1: grid.map((row) => row.map((cell) => cell || null)) }),
    })
    expect(scenario.provinces).toEqual(await provincesOf(realms))
  })

  test('may have a sheet to a realm, and sheets that repeat them', async () => {
    const book = await workbook({
      Everything: [head, oak, elm, ash],
      North: [['The North'], head, oak, elm],
      South: [head, ash],
      Rules: [['Be kind']],
    })
    const { totals, scenario, warnings } = await importing({ 'w.xlsx': book })
    expect(totals).toMatchObject({ provinces: 3, holdings: 3, holdingLevels: 4, realms: 2 })
    expect(scenario.provinces.Ash).toMatchObject({ realm: 'South', ruler: 'B' })
    expect(warnings).toEqual(saying(/left out.*sheet "Rules"/))
  })

  test('counts a repeated sheet of units once', async () => {
    const army = [
      ['Regent', 'Unit', 'Province'],
      ['A', 'Pikes', 'Oak'],
      ['A', 'Pikes', 'Oak'],
    ]
    const { scenario } = await importing({ 'w.xlsx': await workbook({ Land: [head, oak], Army: army, Again: army }) })
    expect(scenario.regents.A.units).toHaveLength(2)
  })

  test('may be formatted down to its last cell', async () => {
    const parts = unzipSync(await workbook({ A: [head, oak] }))
    const blank = '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    const sheet = strToU8(strFromU8(parts['xl/worksheets/sheet1.xml']).replace('</sheetData>', blank))
    const { totals } = await importing({ 'w.xlsx': zipSync({ ...parts, 'xl/worksheets/sheet1.xml': sheet }) })
    expect(totals.provinces).toBe(1)
  })

  test('whose figures became dates says so', async () => {
    const book = await workbook({ A: [head, ['Oak', new Date('2020-03-04'), null]] })
    await expect(importing({ 'w.xlsx': book })).rejects.toThrow(/w.xlsx, row 2: .* is a date/)
  })

  test('that is cut short says so', async () => {
    const book = await workbook({ A: [head, oak] })
    await expect(importing({ 'w.xlsx': book.slice(0, book.length >> 1) })).rejects.toThrow(
      /^w.xlsx is (a damaged|not an Excel) workbook/,
    )
  })
})

test.each(
  [
    ['Level,Law\n3,A (1)', 'w.csv has no column for the province’s name'],
    ['Province,Regent,Holding level\nOak,A,2', 'no column for the type'],
    ['Province,Type,Level\nOak,law,2', 'no column for the regent'],
    ['Province,Level\nOak,3\nElm,high', 'w.csv, row 3: "high" under Level is not a number'],
    ['Province,Level\nOak,4-Mar', 'is a date'],
    ['Province,Level\nOak,2.5', 'not a whole number'],
    ['Regent,GB\nA,1.200', 'thousands or a fraction'],
    ['Province,Level\n"Oak,3', 'w.csv, row 2: a cell begins with a quotation mark'],
    ['Province,Level\n', 'There are no provinces in w.csv'],
    ['\n\n', 'w.csv is empty'],
    [Buffer.from('Province,Level\nÆsgill,3', 'latin1'), 'line 2: the text is not UTF-8'],
    [Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1]), 'save it as .xlsx'],
    [Buffer.from([0x89, 0x50, 0, 0]), 'not a table or a map'],
    [Buffer.alloc(50 * 1024 * 1024 + 1), 'limit of 50 MB'],
    [
      zipSync({ 'xl/workbook.xml': new Uint8Array(51 * 1024 * 1024) }, { level: 1 }),
      'Unpacked, w.csv is larger than the limit',
    ],
    [zipSync({ 'xl/workbook.xml': strToU8('<sheetData><c r="XFD999999"><v>1</v></c>') }), '10 million cells'],
    [`Province,Level\n${Array.from({ length: 20_001 }, (_, n) => `P${n},1`).join('\n')}`, 'limit of 20,000 provinces'],
  ].map(([content, message]) => ({ content, message })),
)('a file is refused: $message', async ({ content, message }) => {
  await expect(importing({ 'w.csv': content })).rejects.toThrow(message)
})

describe('a table of owners and ends, whatever its file is called', () => {
  const land = 'Province,Level,Sources,Guilds,Borders\nElm,2/5,Wz (3),Wz (1),Ash\nAsh,3/2,,,Oak\nOak,1/4,,,\n'

  test.each([
    'Owner,Name,From,Via,To\nWz,north,Elm,Ash,Oak',
    'Wizard,Name,Source province,Through,Terminal province\nWz,north,Elm,Ash,Oak',
    'Name,Regent,Start,Via,End\nnorth,Wz,Elm,Ash,Oak',
  ])('holds ley lines: %s', async (table) => {
    const { scenario } = await importing({ 'land.csv': land, 'Sheet2.csv': table })
    expect(scenario.regents.Wz.lines).toEqual({ north: { path: ['Elm', 'Ash', 'Oak'] } })
  })

  test('holds ley lines with nothing between their ends, or trade routes if its name says so', async () => {
    const table = 'Owner,From,To\nWz,Elm,Ash'
    const { scenario } = await importing({ 'land.csv': land, 'Sheet2.csv': table, 'Trade routes.csv': table })
    expect(Object.values(scenario.regents.Wz.lines)).toEqual([{ path: ['Elm', 'Ash'] }])
    expect(scenario.provinces.Elm.routes).toEqual([{ regent: 'Wz', to: 'Ash' }])
  })
})
