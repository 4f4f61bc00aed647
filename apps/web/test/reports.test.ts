import { History } from '@leyline/client'
import { gazetteOf, IndexedHistory, seasonAt } from '@leyline/history'
import { maySee } from '@leyline/rules/kernel'
import { readScenario } from '@leyline/scenario'
import { setDice, InMemoryCampaign } from '@leyline/scenario/node'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { BBCODE, MARKDOWN, setFor } from '../src/reports/forums.ts'
import { reportOf } from '../src/reports/report.ts'

const dice = setDice({})

function played() {
  const { setup } = readScenario({
    name: 'Fen',
    start: { turn: 1, phase: 'round-1' },
    options: { sources: 'hidden' },
    provinces: {
      Ash: { level: 4, magic: 5, borders: ['Birch'], ruler: 'ann', holdings: { law: { ann: 1 }, source: { wiz: 2 } } },
      Birch: { level: 3, ruler: 'ann' },
    },
    regents: {
      ann: { name: 'Ann', bloodline: 10, rp: 20, gb: 20 },
      wiz: { name: 'Wiz', bloodline: 10, rp: 20, gb: 20, caster: { kind: 'arcane', level: 3 } },
    },
  })
  const table = new InMemoryCampaign(setup, dice)
  const send = (seat, command) => expect(table.send(seat, command, dice)).toBeUndefined()
  const order = (seat, ...orders) => send(seat, { type: 'orders', ...table.open, orders })
  order('ann', { do: 'rule-holding', in: 'Ash', type: 'law' })
  order('wiz', { do: 'rule-holding', in: 'Ash', type: 'source' })
  send('ann', { type: 'say', to: 'all', text: 'Hear me' })
  send('ann', { type: 'say', to: ['wiz'], text: 'Psst' })
  const gift = { do: 'adjust-treasury', regent: 'wiz', gb: 1 }
  send('referee', { type: 'ruling', ruling: { ...gift, reason: 'A secret hoard' } })
  send('referee', { type: 'ruling', ruling: { ...gift, reason: 'A famous hoard', audience: 'all' } })
  table.resolvePhase(dice)
  order('wiz', { do: 'forge-ley-line', path: ['Ash', 'Birch'] })
  table.resolvePhase(dice)
  return { table, send }
}

function seenBy({ log }, seat) {
  const stream = new History()
  stream.append(
    log.filter(({ audience }) => maySee(seat, audience)).map(({ event }, index) => ({ ...event, n: index + 1 })),
  )
  const history = new IndexedHistory(stream)
  history.catchUp()
  const present = { moment: history.length, state: stream.game.state, calendar: null }
  return [history.turns().flatMap((turn) => seasonAt(history, present, turn).season), stream.game.state]
}

test('the gazette is the same from every seat, the referee’s too', () => {
  const { table } = played()
  const gazette = gazetteOf(...seenBy(table, 'spectator'))
  for (const seat of ['ann', 'wiz', 'referee']) expect(gazetteOf(...seenBy(table, seat))).toEqual(gazette)
  expect(setFor(MARKDOWN, gazette)).toMatch(/law.*Ash[^]*A famous hoard[^]*Hear me[^]*Wiz: 0/)
})

test('a report has its regent’s secrets and accounts, and nobody else’s', () => {
  const { table } = played()
  const report = (seat) => setFor(MARKDOWN, reportOf(...seenBy(table, seat), seat))
  expect(report('wiz')).toContain('Regency points: 16 (−4)')
  expect(report('wiz')).toMatch(/## Round 2\n\n[^#]*forge a ley line from Ash to Birch/)
  expect(report('ann')).not.toMatch(/ley line|source|secret hoard/)
})

test('what a rewind undid is not reported, and what was said or ruled in its phase still is', () => {
  const { table, send } = played()
  send('referee', { type: 'rewind', turn: 1, phase: 'round-1', reason: 'Oops' })
  expect(gazetteOf(...seenBy(table, 'ann')).parts.map(({ heading }) => heading)).toEqual([
    'Rulings',
    'Proclamations',
    'The powers',
  ])
})

const paperOf = (line, text = 'Hail') => ({
  title: 'T',
  dateline: 'D',
  parts: [{ heading: 'H', lines: [line], quotations: [{ by: 'B', text }] }],
})

test('any name comes through Markdown as the same text', () => {
  const forum = new MarkdownIt({ html: true })
  const unit = fc.constantFrom(...'\\`*_[]()<>#|~&!-+=.:1a ', '&amp;', '<b>', '---', '1. ')
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (typed) => {
      const name = `${typed}x`.trim().replace(/ +/g, ' ')
      expect(forum.render(setFor(MARKDOWN, paperOf(name)))).toContain(`<li>${forum.utils.escapeHtml(name)}</li>`)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('names and words open no BBCode tag and summon nobody, and a writer’s emphasis is kept', () => {
  const paper = paperOf('[img]x[/img]\n@everyone', '**Hail** [/quote]\n\n- [map](https://example.org)')
  expect(setFor(BBCODE, paper)).toContain('[*]［img］x［/img］ @\u200beveryone\n')
  expect(setFor(BBCODE, paper)).toContain(
    '[quote][b]B[/b]\n[b]Hail[/b] ［/quote］\n• map (https://example.org)[/quote]',
  )
  expect(setFor(MARKDOWN, paper)).toContain('> **Hail** \\[/quote\\]')
})
