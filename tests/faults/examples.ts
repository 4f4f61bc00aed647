import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { playScriptFile, InMemoryCampaign } from '@leyline/scenario/node'
import { openStep } from '@leyline/turn'
import { vi } from 'vitest'

const CASES = fileURLToPath(new URL('../../cases/', import.meta.url))

export function caseFiles(wanted) {
  const names = readdirSync(CASES, { recursive: true }).filter((name) => name.endsWith('.yaml') && wanted(name))
  return names.sort().map((name) => CASES + name)
}

/** Commands that need no script of their own, as they might be sent at any moment. */
function asides({ game }) {
  const [{ step: _, ...when }, [regent]] = [openStep(game), game.state.regents.keys()]
  return [
    { type: 'say', to: [regent], text: 'A word' },
    { type: 'seat', regent, bot: 'builder' },
    { type: 'clock', settings: { deadline: '2d' } },
    { type: 'describe', about: { kind: 'domain', regent }, name: 'The March', description: 'Cold.', revision: 0 },
    { type: 'note', about: { kind: 'regent', regent }, text: 'A liar' },
    { type: 'annal', year: 540, season: 'Winter', text: 'The old king dies.' },
    { type: 'calendar', calendar: { year: 551, era: 'MR', seasons: ['Wet', 'Dry'], rounds: [] } },
    { type: 'gazette', turn: when.turn, headline: 'War', lead: 'It *begins*.', rumours: ['A plot'], omitted: [] },
    { type: 'instruct', regent, instructions: { never: ['contest'], keep: 3 } },
    { type: 'hand-back', regent, ...when },
    { type: 'dismiss', events: [1] },
    { type: 'pause' },
    { type: 'resume' },
    { type: 'extend', time: '1h' },
    { type: 'rewind', ...when, reason: 'A slip', scenes: true },
    { type: 'review', ...when },
    { type: 'publish', ...when },
    { type: 'end', archive: true },
  ]
}

/** Every command that the scripts in cases/ send, with the game that it was sent to and the rest of its script. */
export function scriptedCommands() {
  const scripts = new Map()
  const { send } = InMemoryCampaign.prototype
  const spy = vi.spyOn(InMemoryCampaign.prototype, 'send').mockImplementation(function (viewer, command, dice) {
    const script = scripts.get(this) ?? []
    const { game, log } = this
    script.push({ viewer, command, game, log, length: log.length, script, index: script.length })
    scripts.set(this, script)
    return send.call(this, viewer, command, dice)
  })
  for (const file of caseFiles((name) => !name.startsWith('scenarios'))) playScriptFile(file)
  spy.mockRestore()

  const sent = [...scripts.values()].flat()
  const moments = sent.filter(({ game }, index) => index % 40 === 0 && openStep(game))
  const extra = moments.flatMap((moment) =>
    asides(moment).map((command) => ({ ...moment, viewer: 'referee', command })),
  )
  return [...sent, ...extra]
}
