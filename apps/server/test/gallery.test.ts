import { LIMITS } from '@leyline/protocol'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Receiver } from 'ws'
import { Gallery } from '../src/campaign/feed/gallery.ts'

let frames, gallery, length

/** One sending takes 2 ms, as it would with many spectators. */
beforeEach(() => {
  vi.useFakeTimers()
  let spent = 0
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + spent)
  const offer = (from, to, frame) => {
    const receiver = new Receiver({ allowSynchronousEvents: true })
    let places
    frame.writeTo(receiver.on('message', (text) => (places = JSON.parse(text).events.map(({ n }) => n))))
    expect([from + 1, to]).toEqual([places[0], places.at(-1)])
    frames.push(places)
    spent += 2
  }
  ;[frames, gallery, length] = [[], new Gallery(new Set([{ offer }])), 0]
})

afterEach(() => {
  vi.restoreAllMocks()
  vi.useRealTimers()
})

function commit(events, text = '') {
  gallery.add(length, Array(events).fill({ audience: 'all', body: JSON.stringify({ text }) }))
  length += events
  vi.advanceTimersByTime(1)
}

test('commits that follow each other closely go to spectators together, and soon', () => {
  for (const events of [2, 2, 1, 2]) commit(events)
  expect(frames).toEqual([[1, 2]])
  vi.advanceTimersByTime(20)
  expect(frames).toEqual([
    [1, 2],
    [3, 4, 5, 6, 7],
  ])
})

test('a lone event never waits, and nor does a commit after a pause', () => {
  for (const events of [2, 1, 1]) commit(events)
  vi.advanceTimersByTime(20)
  commit(2)
  expect(frames).toEqual([[1, 2], [3], [4], [5, 6]])
})

test('no frame spans events that another server stored, or grows past a page', () => {
  for (const events of [2, 2]) commit(events)
  length += 3
  commit(2)
  expect(frames).toEqual([
    [1, 2],
    [3, 4],
  ])
  commit(2, 'x'.repeat(LIMITS.pageBytes / 4))
  vi.advanceTimersByTime(20)
  expect(frames.slice(2)).toEqual([
    [8, 9],
    [10, 11],
  ])
})
