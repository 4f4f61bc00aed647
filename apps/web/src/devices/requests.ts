import type { Joined, Memo, PairedDevice, PairingCode } from '@leyline/protocol'
import type { Viewer } from '@leyline/rules/kernel'
import { ask } from '../shell/server.ts'

/** The routes by which one seat keeps its devices. */
export class DeviceApi {
  readonly #path: string
  readonly #seat: Viewer

  constructor({ id, seat }: { id: string; seat: Viewer }) {
    this.#path = `/api/campaigns/${encodeURIComponent(id)}`
    this.#seat = seat
  }

  newCode(): Promise<PairingCode> {
    return ask('POST', `${this.#path}/pairing`, { seat: this.#seat })
  }

  async list(): Promise<PairedDevice[]> {
    return (await ask<{ devices: PairedDevice[] }>('GET', `${this.#path}/devices`, { seat: this.#seat })).devices
  }

  remove(device: string): Promise<void> {
    return ask('DELETE', `${this.#path}/devices`, { seat: this.#seat, device })
  }

  readMemo(): Promise<Memo> {
    return ask('GET', `${this.#path}/memo`, { seat: this.#seat })
  }

  writeMemo(memo: Memo): Promise<void> {
    return ask('PUT', `${this.#path}/memo`, { seat: this.#seat }, memo)
  }
}

export function redeem(code: string): Promise<Joined> {
  return ask('POST', '/api/session/pairing', {}, { code })
}
