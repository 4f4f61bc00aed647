/** What the browser's WebSocket and that of the `ws` package have in common. */
export interface Socket {
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void
  addEventListener(type: 'close' | 'error', listener: () => void): void
  send(text: string): void
  close(): void
}

export type OpenSocket = (url: string, headers: Record<string, string>) => Socket
