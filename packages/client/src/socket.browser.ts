import type { OpenSocket } from './socket.ts'

export const openSocket: OpenSocket = (url, headers) => {
  // The server would turn the socket away, and `LiveCampaign` would try again for ever.
  if ('authorization' in headers)
    throw new Error('A browser’s socket cannot send a token. Make a ServerApi with no token, and call its join(token).')
  return new WebSocket(url)
}
