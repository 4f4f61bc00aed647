/** A chance as a percentage, which never rounds a risk away or a hope up to a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 1000) / 10
  if (rounded === 0 && chance > 0) return '<0.1%'
  return rounded === 100 && chance < 1 - 1e-12 ? '>99.9%' : `${rounded}%`
}

/** "0:42", or "1:05:00". */
export function countdown(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000)
  const two = (figure: number): string => String(Math.floor(figure) % 60).padStart(2, '0')
  const head = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`
  return `${head}:${two(seconds)}`
}

export function dateAndTime(at: number): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' })
}
