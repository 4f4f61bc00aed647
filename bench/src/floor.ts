// The least that a durable server can do: bare ws and SQLite, with no rules, checks or filter.
import type { AddressInfo } from 'node:net'
import { DatabaseSync, enhance } from '@photostructure/sqlite'
import { WebSocketServer, type WebSocket } from 'ws'

interface Received {
  readonly socket: WebSocket
  readonly body: string
  readonly command: { readonly id: string; readonly type: string; readonly text?: string }
}

const [file, mode] = process.argv.slice(2)
const db = enhance(new DatabaseSync(file))
db.pragma('journal_mode = WAL')
db.pragma('synchronous = FULL')
db.exec('create table events (seq integer primary key, body text)')
const insert = db.prepare('insert into events (body) values (?)')
const store = db.transaction((group: readonly Received[]) => group.forEach(({ body }) => insert.run(body)))

const server: WebSocketServer = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`serving at http://127.0.0.1:${(server.address() as AddressInfo).port}`),
)
const waiting: Received[] = []

function commit(): void {
  const group = waiting.splice(0)
  store(group)
  const events = group.map(({ command }) => command).filter(({ type }) => type === 'say')
  if (events.length > 0) {
    const frame = Buffer.from(JSON.stringify({ events }))
    for (const client of server.clients) client.send(frame, { binary: false })
  }
  for (const { socket, command } of group) socket.send(JSON.stringify({ ack: command.id }))
}

server.on('connection', (socket) => {
  socket.send('{"events":[],"more":false}')
  socket.on('message', (data) => {
    const body = String(data)
    const isFirst = waiting.push({ socket, body, command: JSON.parse(body) as Received['command'] }) === 1
    if (mode === 'each') commit()
    else if (isFirst) setImmediate(commit)
  })
})
