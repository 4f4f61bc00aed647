export const MEDIA = {
  json: 'application/json',
  yaml: 'application/yaml',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

/** A body on its way to or from the worker. Even to parse or to serialise a large one would hold up the main thread. */
export interface Payload {
  readonly type: string
  readonly bytes: Uint8Array<ArrayBuffer>
  /** Of an answer that is no success. */
  readonly status?: 422
}
