import { expect, test } from 'vitest'
import { holds, holdsWords, namesLike } from '../src/shell/search.ts'

test.each([
  ['Medoere’s law', "Medoere's"],
  ["Medoere's law", 'medoere’s'],
  ['Medoere’s law', 'medoeres'],
  ['the line “Whisperway”', '"whisperway"'],
  ['Morvane the Fen‑Witch', 'fen-witch'],
  ['Morvane the Fen-Witch', 'fen witch'],
  ['pays −2 GB', '-2 gb'],
  ['Élan\u00a0Moor', ' ELAN  moor '],
  ['Ærøskøbing', 'aeroskobing'],
  ['Москва', 'МОСКВА'],
])('%s is found by %s', (text, typed) => {
  expect(holds(text, typed)).toBe(true)
  expect(holds('Orrow', typed)).toBe(false)
})

test('words are found in any order, and all must be there', () => {
  expect(holdsWords('Medoere’s law rises', "rises Medoere's")).toBe(true)
  expect(holdsWords('Medoere’s law rises', "falls Medoere's")).toBe(false)
})

test('a search ignores case and accents, and prefers the names that begin with it', () => {
  expect(namesLike(' ela', ['Bela', 'Élan Moor', 'Elam', 'Orrow'])).toEqual(['Elam', 'Élan Moor', 'Bela'])
  expect(namesLike('Élan', ['Elan', 'Élan'])).toEqual(['Élan', 'Elan'])
  expect(namesLike(' ', ['Orrow'])).toEqual([])
})
