import { wordFaultsPlainly } from '../packages/rules/src/kernel/wording.ts'

// As each of the product's entry points does.
wordFaultsPlainly()
