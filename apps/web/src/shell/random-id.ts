/** (`crypto.randomUUID` is missing from pages served over plain HTTP.) */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
