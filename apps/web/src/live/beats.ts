import { SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { ownFirst, type Sentence } from '../history/chronicle.ts'

/** A player has orders to give, and a spectator has time to watch. */
const MOST_BEATS = { player: 8, spectator: 30 }
const MOST_MARCHES_TOLD = 2

/** One step of a playback. It tells of the moments from `since` to `n`. */
export interface Beat extends Sentence {
  readonly since: number
}

/** Armies that move in one war move do so at once, unless a battle comes between. */
function isAtOnce(earlier: Sentence | undefined, later: Sentence): boolean {
  return (
    earlier?.type === 'units-moved' &&
    later.type === 'units-moved' &&
    later.move !== undefined &&
    earlier.move === later.move
  )
}

function beatOf(run: readonly Sentence[], viewer: Viewer): Beat[] {
  const told = ownFirst(run, viewer)
  const untold = told.length - MOST_MARCHES_TOLD
  const words = told.slice(0, MOST_MARCHES_TOLD).map(({ text }) => text)
  return run.slice(-1).map((last) => ({
    ...last,
    since: run[0]?.n ?? last.n,
    text: [
      ...words,
      ...(untold > 0 ? [`${untold} more ${untold === 1 ? 'force moves' : 'forces move'} too.`] : []),
    ].join(' '),
    provinces: told.flatMap(({ provinces }) => provinces),
    regents: told.flatMap(({ regents }) => regents),
    concerns: told.flatMap(({ concerns }) => concerns),
  }))
}

/** The news that has a place on the map, in its sequence. If there is too much, the viewer's own stays, and then the war. */
export function beatsOf(news: readonly Sentence[], viewer: Viewer): Beat[] {
  const runs: Sentence[][] = []
  for (const sentence of news.filter(({ provinces }) => provinces.length > 0)) {
    const run = runs.at(-1)
    if (run && isAtOnce(run.at(-1), sentence)) run.push(sentence)
    else runs.push([sentence])
  }
  const weightOf = ({ battle, move }: Beat): number => (battle ? 2 : Number(move !== undefined))
  const beats = runs.flatMap((run) => beatOf(run, viewer)).sort((a, b) => weightOf(b) - weightOf(a))
  return ownFirst(beats, viewer)
    .slice(0, viewer === SPECTATOR ? MOST_BEATS.spectator : MOST_BEATS.player)
    .sort((a, b) => a.n - b.n)
}
