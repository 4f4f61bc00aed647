<!-- @component The fields of one effect, with the sentence that it makes or what is wrong with it. -->
<script lang="ts">
  import { describeEffect, effectSchema, type EffectKind } from '@leyline/rules/homebrew'
  import { isMapping } from '@leyline/rules/kernel'
  import type { Draft } from '@leyline/rules/orders'
  import { capitalised } from '@leyline/rules/words'
  import FieldFault from '../forms/FieldFault.svelte'
  import AmountBox from './AmountBox.svelte'
  import { actionTitles, unitTitles, withField, type EffectScope } from './effect-drafts.ts'
  import KeySelect from './KeySelect.svelte'

  interface Props {
    scope: EffectScope
    kind: EffectKind
    effect: Draft
    onchange: (effect: Draft) => void
  }

  const { scope, kind, effect, onchange }: Props = $props()

  const AMOUNTS = { gb: 'GB', rp: 'RP', loyalty: 'Steps', level: 'Levels', magic: 'Levels', bonus: 'Bonus' }
  const DICE = '2, −1 or 2d4'

  const places = $derived(new Map([...scope.provinces].map(([id, { name }]) => [id, name])))
  const income = $derived(isMapping(effect.income) ? effect.income : {})
  const isBlank = $derived(effect[kind] === '' || (kind === 'income' && Object.keys(income).length === 0))
  const read = $derived(effectSchema.safeParse(effect))

  /** The field that marks the kind stays, even when it is empty. */
  const set = (key: string) => (value: unknown) =>
    onchange(withField(effect, key, key === kind ? (value ?? '') : value))
</script>

<div class="fields">
  {#if kind === 'item'}
    <label class="field">Item <input bind:value={() => String(effect.item), set('item')} /></label>
    <KeySelect label="It is" titles={[[true, 'taken']]} blank="given" value={effect.take} onanswer={set('take')} />
  {:else if kind === 'raise'}
    <KeySelect
      label="Unit"
      titles={unitTitles(scope.ruleset)}
      value={effect.raise || undefined}
      onanswer={set('raise')}
    />
    <AmountBox label="How many" blank="1" value={effect.count} onenter={set('count')} />
  {:else if kind === 'income'}
    {#each ['gb', 'rp'] as const as key (key)}
      <AmountBox
        label="{AMOUNTS[key]} a turn"
        blank="0"
        value={income[key]}
        onenter={(amount) => set('income')(withField(income, key, amount))}
      />
    {/each}
  {:else}
    <AmountBox label={AMOUNTS[kind]} blank={DICE} value={effect[kind]} onenter={set(kind)} />
  {/if}
  {#if kind === 'bonus'}
    <KeySelect
      label="To"
      titles={actionTitles(scope.ruleset)}
      blank="all checks"
      value={effect.action}
      onanswer={set('action')}
    />
  {/if}
  {#if kind === 'raise' || kind === 'bonus' || kind === 'income'}
    <AmountBox label="Turns" blank="no end" value={effect.turns} onenter={set('turns')} />
  {/if}
  {#if kind !== 'loyalty' && kind !== 'level' && kind !== 'magic'}
    <KeySelect
      label="For"
      titles={[['ruler', 'the province’s ruler']]}
      blank="the regent"
      value={effect.to === 'ruler' ? 'ruler' : undefined}
      onanswer={set('to')}
    />
  {/if}
  {#if effect.in !== undefined || effect.to === 'ruler' || !['gb', 'rp', 'item', 'income'].includes(kind)}
    <KeySelect
      label="Where"
      titles={places}
      blank={kind === 'bonus' ? 'anywhere' : 'where it happens'}
      value={effect.in}
      onanswer={set('in')}
    />
  {/if}
</div>
{#if read.data}
  <p class="fine">{capitalised(describeEffect(scope.ruleset, read.data, (id) => places.get(id) ?? id))}.</p>
{:else if !isBlank}
  <FieldFault fault="{read.error?.issues[0]?.message}." />
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.3rem 0.6rem;
  }

  p {
    margin: 0;
  }
</style>
