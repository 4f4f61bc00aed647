import type { Scenario } from '@leyline/scenario'
import { FIRST_ROUND } from './vale.ts'

/**
 * A king and a queen on either side of a strait.
 *
 *     Keep — Haven ~~~ Strand — Downs — Crown
 *                         |               |
 *                        Fen  —  Mill —  Weald
 */
export const STRAIT = {
  name: 'The Narrow Sea',
  start: FIRST_ROUND,
  options: { war: 'full' },
  // Every unit loses a quarter whatever it rolls, so the stronger side always wins.
  ruleset: { battle: { losses: [1] } },
  provinces: {
    Keep: { at: [-100, 0], level: 3, ruler: 'king', borders: ['Haven'] },
    Haven: { at: [0, 0], level: 5, ruler: 'king', sea: { Strand: 80 } },
    Strand: { at: [300, 0], level: 3, ruler: 'queen', borders: ['Downs', 'Fen'] },
    Downs: { at: [400, 0], level: 2, ruler: 'queen', borders: ['Crown'] },
    Crown: { at: [500, 0], level: 5, ruler: 'queen', borders: ['Weald'] },
    Fen: { at: [300, 100], level: 1, terrain: 'marsh', ruler: 'queen', borders: ['Mill'] },
    Mill: { at: [400, 100], level: 2, ruler: 'queen', borders: ['Weald'] },
    Weald: { at: [500, 100], level: 2, terrain: 'forest', ruler: 'queen' },
  },
  regents: {
    king: {
      name: 'King Aldous',
      rp: 30,
      gb: 40,
      units: [
        { kind: 'knights', in: 'Haven', wins: 3 },
        { kind: 'infantry', in: 'Haven' },
      ],
    },
    queen: { name: 'Queen Berrit', rp: 30, gb: 40, units: [{ kind: 'infantry', in: 'Crown' }] },
  },
} satisfies Scenario
