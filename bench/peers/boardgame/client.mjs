import clients from 'boardgame.io/dist/cjs/client.js'
import transports from 'boardgame.io/dist/cjs/multiplayer.js'
import { gameOf } from './game.mjs'

export async function open(origin, numPlayers) {
  return async (player, listen) => {
    const playerID = player?.toString()
    const multiplayer = transports.SocketIO({
      server: origin,
      socketOpts: { transports: ['websocket'], forceNew: true },
    })
    const client = clients.Client({ game: gameOf({}), multiplayer, numPlayers, playerID, debug: false })
    // The server labels a patch with its mover's stale state id, and clients would then drop it.
    const receive = client.receiveTransportData.bind(client)
    client.receiveTransportData = ({ type, args }) =>
      receive({ type, args: type === 'patch' ? args.with(1, args[2] - 1) : args })
    let [heard, orders, awaited] = [0, 0, undefined]
    const until = (holds) => new Promise((resolve) => (awaited = { holds, resolve }))
    client.subscribe((state) => {
      if (!state) return
      for (; heard < state.G.messages; heard++) listen(Buffer.from(Object.values(state.G.said)[0]))
      if (awaited?.holds(state.G)) awaited.resolve()
    })
    client.start()
    await until(() => true)
    return {
      say(text) {
        client.moves.say(text)
        return until(({ said }) => said[playerID] === text)
      },
      order(command) {
        client.moves.order({ ...JSON.parse(command), number: ++orders })
        return until((G) => G.orders[playerID]?.number === orders)
      },
      close: () => client.stop(),
    }
  }
}
