import { fileTypeFromBuffer } from 'file-type'
import { ScenarioError } from '../error.ts'

const SAVE = ': save it as .xlsx, .ods or "CSV UTF-8"'
const COPY = ': copy its tables into a spreadsheet'
const NEITHER = ', not a table or a map'

/** Each kind of file that is not read, by its extension and media type, with what to do about it. */
const BINARY_KINDS: readonly (readonly [RegExp, string])[] = [
  [
    /^cfb (?!.* (doc|ppt)$)/,
    'an old .xls workbook, or has a password: save it as .xlsx or "CSV UTF-8", with no password',
  ],
  [/ (xlsb|numbers)$/, `a workbook of a kind that is not read${SAVE}`],
  [/^(xls\w|ods) /, 'a damaged workbook'],
  [/^pdf /, `a PDF document${COPY}`],
  [/^(do[ct]\w|o[dt]t|rtf) | (doc|pages)$/, `a word processor’s document${COPY}`],
  [/^(p[pos][ts]\w|o[dt]p) | ppt$/, `a presentation${COPY}`],
  [/^(shp|sqlite) .* (shp|gpkg)$| (kmz|dbf)$/, 'a mapping program’s own file: export it as GeoJSON'],
  [/^sqlite /, 'a database: export its tables as CSV'],
  [/^(zip|gz|tar|7z|rar|bz2|xz|zst)\b/, 'an archive: unpack it, and give the files in it'],
  [/ image\//, 'a picture, with no outlines to read: in the editor, it can be the map’s background'],
  [/ (audio|video)\//, `a recording${NEITHER}`],
]

/** The same for text, by how it begins. */
const TEXT_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, `a PDF document${COPY}`],
  [/^\{\\rtf/, `a word processor’s document${COPY}`],
  [/^<(?=[^]*<(Workbook|office:document)\b)/, `a spreadsheet saved as XML${SAVE}`],
  [/^<(?=[^]*<kml\b)/, 'a KML map: export it as GeoJSON'],
  [/^<(?=[^]*(?:doctype html|\b(html|body|table)[ >]))/i, `a web page${COPY}`],
  [/^<(\?xml|!--|[\w:]+( [\w:]+=|>\s*<))/, `an XML document${NEITHER}`],
]

/** The refusal of a file that is not text. Undefined if its bytes are of no known kind. */
export async function refusalOfBytes(name: string, bytes: Uint8Array): Promise<ScenarioError | undefined> {
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined)
  if (!type) return undefined
  const signs = `${type.ext} ${type.mime} ${name.split('.').at(-1)?.toLowerCase()}`
  const kind = BINARY_KINDS.find(([pattern]) => pattern.test(signs))?.[1] ?? `a .${type.ext} file${NEITHER}`
  return new ScenarioError(`${name} is ${kind}.`)
}

/** The refusal of text that is a document of some other kind. */
export function refusalOfText(name: string, text: string): ScenarioError | undefined {
  const start = text.slice(0, 4096).trimStart()
  const kind = TEXT_KINDS.find(([pattern]) => pattern.test(start))?.[1]
  return kind === undefined ? undefined : new ScenarioError(`${name} is ${kind}.`)
}
