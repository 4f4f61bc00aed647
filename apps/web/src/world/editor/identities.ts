/** Keys for things that are known by a name which can change, so that a field stays with its own through a renaming. */
export class Identities {
  readonly #keys = new Map<string, symbol>()

  of(name: string): symbol {
    const key = this.#keys.get(name) ?? Symbol(name)
    this.#keys.set(name, key)
    return key
  }

  rename(from: string, to: string): void {
    this.#keys.set(to, this.of(from)).delete(from)
  }
}
