/** Each browser names those before it too, so the first match is the true one. */
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ }
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  macOS: /Macintosh/,
  Linux: /Linux/,
}

/** Enough for people to tell their own devices apart, such as "Firefox on Android". */
export function deviceLabel(userAgent = ''): string {
  const [browser = 'A browser', system] = [BROWSERS, SYSTEMS].map(
    (marks) => Object.entries(marks).find(([, mark]) => mark.test(userAgent))?.[0],
  )
  return system ? `${browser} on ${system}` : browser
}
