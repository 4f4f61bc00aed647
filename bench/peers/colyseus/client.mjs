import { Client } from '@colyseus/sdk'

export async function open(origin) {
  return async (player, listen) => {
    const room = await new Client(origin).joinOrCreate('campaign')
    room.reconnection.enabled = false
    await new Promise((resolve) => room.onStateChange.once(resolve))
    let awaited
    // From here on its patches are not decoded. A message's text stands in them as it was sent.
    const { ws } = room.connection.transport
    if (player === undefined) ws.tap(listen)
    ws.onmessage = ({ data }) => {
      const frame = Buffer.from(data)
      listen(frame)
      if (awaited && frame.includes(awaited.text)) awaited.resolve()
    }
    return {
      say(text) {
        room.send('say', text)
        return new Promise((resolve) => (awaited = { text, resolve }))
      },
      close: () => ws.terminate(),
    }
  }
}
