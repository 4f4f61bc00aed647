export { DOMAIN_ATTRIBUTES, LARGEST_AMOUNT, type Court } from '../world/attributes/domain.ts'
export type { Attribute, NameOfRegent } from '../world/attributes/kinds.ts'
export { PROVINCE_ATTRIBUTES, type Loyalty, type Terrain } from '../world/attributes/province.ts'
export { REGENT_ATTRIBUTES } from '../world/attributes/regent.ts'
export {
  attributeEntries,
  attributesExcept,
  attributesOf,
  keysOfKind,
  mapAttributes,
  notableAttributesOf,
  type Attributes,
  type AttributeValue,
  type SomeAttributeValues,
} from '../world/attributes/values.ts'
export { attributeFacts } from '../world/attributes/wording.ts'
