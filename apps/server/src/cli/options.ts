import { InvalidArgumentError, Option, type Command } from 'commander'
import { publicAddress } from '../http/addresses.ts'

export const DEFAULT_PORT = 8080

export function databaseOption(): Option {
  return new Option('--db <database>', 'a SQLite file or a postgres:// URL').env('LEYLINE_DB').default('leyline.db')
}

export function publicUrlOption(): Option {
  return new Option('--public-url <url>', 'the address that players use, such as https://leyline.example.org')
    .env('LEYLINE_PUBLIC_URL')
    .argParser((text) => {
      const url = URL.parse(text)
      if (!url || !/^https?:$/.test(url.protocol)) throw new InvalidArgumentError('Give an http or https address.')
      // The path goes as it is into pages and cookies.
      if (!/^(\/[\w.~-]+)*\/?$/.test(url.pathname))
        throw new InvalidArgumentError('Its path may hold only letters, digits and - . _ ~ between single slashes.')
      return url
    })
}

/** Where links lead when a command other than `serve` prints them. */
export function linkOrigin(publicUrl: URL | undefined): string {
  return publicUrl ? publicAddress(publicUrl) : `http://127.0.0.1:${DEFAULT_PORT}`
}

/** Commander turns a switch on whenever its variable is set, even to `false`. This hook reads the value. */
export function readSwitches(command: Command): void {
  for (const option of command.options.filter(({ required, optional }) => !required && !optional)) {
    const name = option.attributeName()
    if (command.getOptionValueSource(name) !== 'env') continue
    const text = process.env[option.envVar ?? ''] ?? ''
    if (!['true', '1', 'false', '0', ''].includes(text)) throw new Error(`${option.envVar} must be true or false`)
    command.setOptionValue(name, ['true', '1'].includes(text) !== option.negate)
  }
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
    return Number(text)
  }
}
