import { forbid } from '../../kernel/refusal.ts'
import { loseLines } from '../ley/losses.ts'
import { pick } from '../orders/fields.ts'
import { anyRegent, defineRuling, offered } from './kind.ts'

export const revealAncientLine = defineRuling({
  id: 'reveal-ancient-line',
  title: 'Reveal an ancient line',
  fields: { line: pick('Line', () => []), to: anyRegent('To') },
  offers: { line: ({ ancientLines }) => offered(ancientLines.map(({ name }) => name)) },
  apply(world, { line: name, to }) {
    const line = world.state.ancientLines.find((ancient) => ancient.name === name)
    if (!line) return forbid(`There is no ancient line called ${name}.`)
    if (world.domain(to).ancientLines.some((known) => known.name === name))
      return forbid(`${world.regent(to).name} knows of ${name} already.`)
    world.confide({ type: 'ancient-line-revealed', regent: to, line })
    return undefined
  },
})

export const removeLine = defineRuling({
  id: 'remove-line',
  title: 'Remove a ley line',
  fields: { regent: anyRegent('Owner'), line: pick('Line', () => []) },
  offers: {
    line: (state, { regent }) => offered(state.domains.get(String(regent))?.lines.map(({ name }) => name) ?? []),
  },
  apply(world, { regent, line }) {
    if (!world.domain(regent).lines.some(({ name }) => name === line))
      return forbid(`${world.regent(regent).name} has no line called ${line}.`)
    loseLines(world, regent, [line], 'ruling')
    return undefined
  },
})
