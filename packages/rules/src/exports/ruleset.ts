export { DEFAULT_OPTIONS, isFullWar, optionsSchema, type Options } from '../world/ruleset/options.ts'
export { figureSchema, figuresOfTerrain, type Ruleset } from '../world/ruleset/ruleset.ts'
export { DEFAULT_RULESET, defaultRulesetOf, houseRulesSchema, rulesetWith } from '../assembly/house-rules.ts'
export { isPrice } from '../world/ruleset/figures.ts'
