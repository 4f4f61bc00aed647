export { ATTITUDES } from '../world/attributes/attitudes.ts'
export { SKILLS } from '../world/attributes/skills.ts'
export { classCalled, CLASSES, type Class } from '../world/attributes/classes.ts'
export { DOMAIN_ATTRIBUTES, LARGEST_AMOUNT, type Court } from '../world/attributes/domain.ts'
export type { Attribute, NameOfRegent, RanksAttribute } from '../world/attributes/kinds.ts'
export {
  isBuiltInTerrain,
  PROVINCE_ATTRIBUTES,
  TERRAINS,
  type Loyalty,
  type Terrain,
} from '../world/attributes/province.ts'
export { hyphenated, rankedIn, type Ranks } from '../world/attributes/ranks.ts'
export { REGENT_ATTRIBUTES } from '../world/attributes/regent.ts'
export { typedSchema } from '../world/attributes/typed.ts'
export {
  attributeEntries,
  attributesExcept,
  attributesOf,
  isBlank,
  keysOfKind,
  mapAttributes,
  notableAttributesOf,
  type Attributes,
  type AttributeValue,
  type SomeAttributeValues,
} from '../world/attributes/values.ts'
export { attributeFacts, attributeText } from '../world/attributes/wording.ts'
