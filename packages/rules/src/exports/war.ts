export { figuresOfUnit, freshUnit, FULL_HEALTH, strengthOf, type Unit } from '../world/unit.ts'
