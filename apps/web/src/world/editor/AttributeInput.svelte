<!-- @component The box, list or tick for one attribute of a province or a regent. -->
<script lang="ts">
  import { attributeText, typedSchema, type Attribute, type AttributeValue } from '@leyline/rules/attributes'
  import { keysInPlay, NO_HOMEBREW, titleOf, type Homebrew } from '@leyline/rules/homebrew'
  import { faultOf } from '@leyline/rules/words'
  import type { WorldRegent } from '../model/world.ts'
  import Dropdown from './Dropdown.svelte'
  import GoldInput from './GoldInput.svelte'
  import TextInput from './TextInput.svelte'
  import NumberInput from './NumberInput.svelte'
  import RegentDropdown from './RegentDropdown.svelte'

  interface Props {
    attribute: Attribute
    value: AttributeValue
    /** Those whom it may name. */
    regents: readonly WorldRegent[]
    /** It may add to the choices. */
    homebrew?: Homebrew | undefined
    label?: string
    bare?: boolean
    onenter: (value: AttributeValue) => void
  }

  const {
    attribute,
    value,
    regents,
    homebrew = NO_HOMEBREW,
    label = attribute.label,
    bare = false,
    onenter,
  }: Props = $props()

  const text = $derived(typeof value === 'string' ? value : null)
</script>

{#if attribute.kind === 'number'}
  <NumberInput {label} {bare} value={Number(value)} min={attribute.least} max={attribute.most} {onenter} />
{:else if attribute.kind === 'gold'}
  <GoldInput {label} {bare} value={Number(value)} max={attribute.most} {onenter} />
{:else if attribute.kind === 'flag'}
  <label>
    <input type="checkbox" checked={value === true} onchange={() => onenter(!value)} />
    <span class={{ 'visually-hidden': bare }}>{label}</span>
  </label>
{:else if attribute.kind === 'choice' && attribute.section}
  {const section = $derived(attribute.section)}
  {const choices = $derived(attribute.choices)}
  {const options = $derived([...new Set([...keysInPlay({ homebrew }, section, choices), String(value)])])}
  <Dropdown
    {label}
    {bare}
    value={String(value)}
    {options}
    titleOf={(key) => titleOf({ homebrew }, section, key)}
    onchoose={onenter}
  />
{:else if attribute.kind === 'choice'}
  {const options = $derived(attribute.default === null ? [null, ...attribute.choices] : attribute.choices)}
  <Dropdown {label} {bare} value={text} {options} onchoose={onenter} />
{:else if attribute.kind === 'grade' && typeof value === 'number'}
  <NumberInput label="{label}, in GB" {bare} {value} min={attribute.least} max={attribute.most} {onenter} />
{:else if attribute.kind === 'grade'}
  <Dropdown {label} {bare} value={text} options={attribute.choices} onchoose={onenter} />
{:else if attribute.kind === 'list' || attribute.kind === 'ranks' || attribute.kind === 'attitudes'}
  {const schema = $derived(typedSchema(attribute))}
  <TextInput
    {label}
    {bare}
    {schema}
    value={attributeText(attribute, value, String)}
    onenter={(to) => onenter(schema.parse(to))}
  />
{:else if attribute.kind === 'regent'}
  <RegentDropdown {label} {bare} value={text} {regents} onchoose={onenter} />
{:else}
  {const type = $derived({ text: undefined, colour: 'color' }[attribute.kind])}
  <TextInput
    {label}
    {bare}
    {type}
    value={text}
    onenter={(to) => (to ? (faultOf(attribute.schema, to) ?? onenter(to)) : onenter(null))}
  />
{/if}
