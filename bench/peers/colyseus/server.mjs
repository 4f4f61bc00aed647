import { readFileSync } from 'node:fs'
import { Room, Server } from '@colyseus/core'
import { Encoder, schema, t } from '@colyseus/schema'
import { WebSocketTransport } from '@colyseus/ws-transport'

const [stateFile, patchMs] = process.argv.slice(2)
const { provinces, ...rest } = JSON.parse(readFileSync(stateFile, 'utf8'))
Encoder.BUFFER_SIZE = 256 * 1024

// Only each player's latest message is kept. He waits to see it before he sends the next, so none is skipped.
const State = schema({ world: t.map('string'), said: t.map('string') }, 'State')

class Campaign extends Room {
  onCreate() {
    this.state = new State()
    this.patchRate = Number(patchMs)
    this.state.world.set('rest', JSON.stringify(rest))
    for (const province of provinces) this.state.world.set(province.id, JSON.stringify(province))
    this.onMessage('say', (client, text) => this.state.said.set(client.sessionId, text))
  }
}

// The spectators are tapped, and answer no pings.
const transport = new WebSocketTransport({ pingInterval: 0 })
const server = new Server({ transport, greet: false })
server.define('campaign', Campaign)
await server.listen(0, '127.0.0.1')
console.log(`serving at http://127.0.0.1:${transport.server.address().port}`)
