import { EDITIONS } from '@leyline/rules/editions'
import { Option } from 'commander'

export function editionOption(description: string): Option {
  return new Option('--edition <id>', description).choices(EDITIONS.map(({ id }) => id))
}
