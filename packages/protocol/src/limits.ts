const MB = 1024 * 1024
const SECONDS_IN_A_DAY = 86_400

/** A bucket that holds `burst` requests, or bytes, and refills steadily. */
export interface Rate {
  readonly burst: number
  readonly perSecond: number
}

/** What a server accepts. Each is well above real use, and docs/hosting.md lists them all. */
export const LIMITS = {
  commandBytes: MB,
  commandNesting: 32,
  commandIdLength: 200,
  scenarioBytes: 50 * MB,
  /** All the files of one import. Each may be as large as a scenario. */
  importBytes: 200 * MB,
  /** A scenario that a seat has written as a file. It grows with the seat's campaign, up to `scenarioBytes`. */
  seatScenarioBytes: { least: 8 * MB, perProvince: 2048 },
  /** The worker that reads or writes a seat's file. */
  seatJob: { minutes: 2, bytes: 1024 * MB },
  mapImageBytes: 20 * MB,
  /** A page or a frame of the backlog ends at whichever comes first, but always holds one event. */
  pageEvents: 1000,
  pageBytes: 4 * MB,
  /** Pages and summaries that a seat has asked for and has yet to receive. */
  unsentBytes: 256 * MB,
  /** The text of a seat's accepted commands, which the log keeps for good. */
  seatBytes: { burst: 5 * MB, perSecond: (10 * MB) / SECONDS_IN_A_DAY } satisfies Rate,
  refereeBytes: { burst: 50 * MB, perSecond: (100 * MB) / SECONDS_IN_A_DAY } satisfies Rate,
  commandRate: { burst: 300, perSecond: 20 } satisfies Rate,
  requestRate: { burst: 3000, perSecond: 300 } satisfies Rate,
  /** Forks and exports, each of which reads a whole log. */
  copyRate: { burst: 20, perSecond: 0.1 } satisfies Rate,
  /** Test notices and new addresses for notices, each of which has the server call on a stranger. */
  channelRate: { burst: 20, perSecond: 0.005 } satisfies Rate,
  assistants: 50,
  devicesPerSeat: 50,
  /** How long a code for another device lasts. */
  pairingMs: 10 * 60_000,
  memoBytes: MB,
  /** Each is a cookie, and a request's headers may be at most 16 KB. */
  seatsPerAccount: 100,
  passkeysPerAccount: 20,
  /** Steps of signing in, and links by e-mail, from one network address. */
  signInRate: { burst: 100, perSecond: 1 } satisfies Rate,
  mailingRate: { burst: 30, perSecond: 1 / 60 } satisfies Rate,
  /** Such links to one e-mail address. */
  mailedLinkRate: { burst: 5, perSecond: 1 / 600 } satisfies Rate,
  socketsPerSeat: 64,
  /** All spectators share one link. */
  spectatorSockets: 5000,
} as const

/** A limit as the manual writes it: "8 MB". */
export function sizeInWords(bytes: number): string {
  return `${(bytes / MB).toLocaleString('en', { maximumFractionDigits: 1 })} MB`
}
