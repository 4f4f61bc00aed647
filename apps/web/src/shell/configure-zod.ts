import { wordFaultsPlainly } from '@leyline/rules/words'
import { z } from 'zod'

// The server's content security policy forbids eval, which zod would otherwise try as it builds its first schema.
z.config({ jitless: true })
wordFaultsPlainly()
