import { WebSocket } from 'ws'
import type { OpenSocket } from './socket.ts'

/** Node 20 has no WebSocket of its own. */
export const openSocket: OpenSocket = (url, headers) => new WebSocket(url, { headers })
