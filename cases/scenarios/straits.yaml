# Red and Blue face each other by land and across a strait. Green lies beside both.
#
#   Avon - Bray - Dun - Cove - Gale      Fen borders Bray and Dun.
#     ~~~~~~~ 90 miles ~~~~~~~ Cove ~~~ 40 miles ~~~ Eyot
name: The Straits
start: { turn: 1, phase: round-1 }
options: { war: full }
provinces:
  Avon: { level: 4, ruler: red, borders: [Bray], sea: { Cove: 90 } }
  Bray: { level: 3, ruler: red, terrain: hills, borders: [Dun, Fen] }
  Fen: { level: 2, ruler: green, terrain: marsh, borders: [Dun] }
  Dun: { level: 3, ruler: blue, borders: [Cove] }
  Cove: { level: 4, ruler: blue, borders: [Gale], sea: { Eyot: 40 } }
  Gale: { level: 2, ruler: blue }
  Eyot: { level: 2, ruler: blue, terrain: hills }
regents:
  red: { rp: 20, gb: 30, court: none, taxes: none, wars: [blue] }
  blue: { rp: 20, gb: 30, court: none, taxes: none }
  green: { rp: 20, gb: 30, court: none, taxes: none }
