/** Names that `Intl` takes and IANA does not have, with the zone that `Intl` takes each for. */
const MISNOMERS = new Map(
  Object.entries({
    ACT: 'Australia/Darwin',
    AET: 'Australia/Sydney',
    AGT: 'America/Argentina/Buenos_Aires',
    ART: 'Africa/Cairo',
    AST: 'America/Anchorage',
    BET: 'America/Sao_Paulo',
    BST: 'Asia/Dhaka',
    CAT: 'Africa/Maputo',
    CNT: 'America/St_Johns',
    CST: 'America/Chicago',
    CTT: 'Asia/Shanghai',
    EAT: 'Africa/Nairobi',
    ECT: 'Europe/Paris',
    IET: 'America/Indiana/Indianapolis',
    IST: 'Asia/Kolkata',
    JST: 'Asia/Tokyo',
    MIT: 'Pacific/Apia',
    NET: 'Asia/Yerevan',
    NST: 'Pacific/Auckland',
    PLT: 'Asia/Karachi',
    PNT: 'America/Phoenix',
    PRT: 'America/Puerto_Rico',
    PST: 'America/Los_Angeles',
    SST: 'Pacific/Guadalcanal',
    VST: 'Asia/Ho_Chi_Minh',
    'CANADA/EAST-SASKATCHEWAN': 'America/Regina',
    'US/PACIFIC-NEW': 'America/Los_Angeles',
  }),
)

/** The zone whose clocks are kept under a name such as BST, which is seldom the one that its writer meant. */
export function zoneBehind(name: string): string | undefined {
  return MISNOMERS.get(name.toUpperCase())
}

/** Whether a name is known not to be IANA's, whatever `Intl` makes of it. Newer engines also take offsets, as `+01:00`. */
export function isMisnomer(name: string): boolean {
  return zoneBehind(name) !== undefined || /^([^a-z]|SystemV\/)/i.test(name)
}

/** Whether it is the IANA name of a zone that this engine knows. */
export function isZoneName(timeZone: string): boolean {
  try {
    return !isMisnomer(timeZone) && Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

/** The zone that a timetable ends with, if it is a schedule. */
export function zoneOf(timetable: string | null): string | undefined {
  return / in (\S+)$/i.exec(timetable ?? '')?.[1]
}

/** A stored timetable as it may be written today, keeping the same times. Null if no IANA name keeps them. */
export function withZoneName(timetable: string | null): string | null {
  const zone = zoneOf(timetable)
  if (timetable === null || zone === undefined || !isMisnomer(zone)) return timetable
  const named = zoneBehind(zone)
  return named === undefined ? null : timetable.slice(0, -zone.length) + named
}
