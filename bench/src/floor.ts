// The least that a durable server can do: bare ws and a database, with no rules, checks or filter.
import type { AddressInfo } from 'node:net'
import { DatabaseSync, enhance } from '@photostructure/sqlite'
import pg from 'pg'
import { WebSocketServer, type WebSocket } from 'ws'

interface Command {
  readonly id: string
  readonly type: string
}

interface Received {
  readonly socket: WebSocket
  readonly body: string
  readonly command: Command
}

type Storing = (bodies: readonly string[]) => unknown

function onSqlite(file: string): Storing {
  const db = enhance(new DatabaseSync(file))
  db.pragma('journal_mode = WAL')
  db.pragma('synchronous = FULL')
  db.exec('create table events (seq integer primary key, body text)')
  const insert = db.prepare('insert into events (body) values (?)')
  return db.transaction((bodies: readonly string[]) => bodies.forEach((body) => insert.run(body)))
}

/** Each commit is announced, and a server that hears of another's reads it and passes it on. */
async function onPostgres(url: string): Promise<Storing> {
  const [writer, reader] = [new pg.Client(url), new pg.Client(url)]
  await Promise.all([writer.connect(), reader.connect()])
  await writer.query('create table if not exists events (seq serial primary key, server integer, body text)')
  await reader.query('listen events')
  let reading = Promise.resolve()
  reader.on('notification', ({ payload = '' }) => {
    const [from, ...range] = payload.split(' ').map(Number)
    if (from === process.pid) return
    const text = 'select body from events where server = $1 and seq between $2 and $3 order by seq'
    reading = reading.then(async () => {
      const { rows } = await reader.query<{ body: string }>(text, [from, ...range])
      broadcast(rows.map(({ body }) => JSON.parse(body) as Command))
    })
  })
  const text = `with stored as (insert into events (server, body) select $1, unnest($2::text[]) returning server, seq)
    select pg_notify('events', concat_ws(' ', min(server), min(seq), max(seq))) from stored`
  return (bodies) => writer.query(text, [process.pid, bodies])
}

const [location = '', mode] = process.argv.slice(2)
const store = location.includes('://') ? await onPostgres(location) : onSqlite(location)
const server: WebSocketServer = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`serving at http://127.0.0.1:${(server.address() as AddressInfo).port}`),
)
const waiting: Received[] = []
let isDue = false

function broadcast(commands: readonly Command[]): void {
  const events = commands.filter(({ type }) => type === 'say')
  if (events.length === 0) return
  const frame = Buffer.from(JSON.stringify({ events }))
  for (const client of server.clients) client.send(frame, { binary: false })
}

async function commit(): Promise<void> {
  while (waiting.length > 0) {
    const group = waiting.splice(0, mode === 'each' ? 1 : Infinity)
    await store(group.map(({ body }) => body))
    broadcast(group.map(({ command }) => command))
    for (const { socket, command } of group) socket.send(JSON.stringify({ ack: command.id }))
  }
  isDue = false
}

server.on('connection', (socket) => {
  socket.send('{"events":[],"more":false}')
  socket.on('message', (data) => {
    const body = String(data)
    waiting.push({ socket, body, command: JSON.parse(body) as Command })
    if (isDue) return
    isDue = true
    if (mode === 'each') void commit()
    else setImmediate(() => void commit())
  })
})
