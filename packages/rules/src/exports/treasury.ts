export { incomeOf, upkeepOf } from '../assembly/budget.ts'
