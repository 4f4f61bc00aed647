<!-- @component The control for one field, whatever its kind of input. -->
<script lang="ts">
  import { goldText, LONGEST_TEXT } from '@leyline/rules/kernel'
  import LoadFailure from '../shell/LoadFailure.svelte'
  import PathInput from './PathInput.svelte'
  import type { AnswerProps } from './props.ts'
  import { listOf, mayBeEmpty, tokenOf } from './questions.ts'
  import Select from './Select.svelte'
  import Targets from './Targets.svelte'

  const { campaign, question, onanswer }: AnswerProps = $props()
  const id = $props.id()

  const { field, answer } = $derived(question)
  const blank = $derived(field.optional ? (field.blank ?? 'Optional') : undefined)
  const text = $derived(typeof answer === 'string' ? answer : '')
  const picked = $derived(listOf<unknown>(answer))
  const offered = $derived([...question.legal, ...question.doubtful])
  const strays = $derived(
    listOf(field.input === 'provinces' ? answer : undefined)
      .filter((id) => !offered.some(({ value }) => value === id))
      .map((id) => ({ value: id, label: campaign.where(id) })),
  )

  function isPicked(value: unknown): boolean {
    return picked.map(tokenOf).includes(tokenOf(value))
  }

  function toggle(value: unknown): void {
    const list = isPicked(value) ? picked.filter((other) => tokenOf(other) !== tokenOf(value)) : [...picked, value]
    onanswer(list.length > 0 ? list : undefined)
  }
</script>

{#if field.input === 'path'}
  <PathInput {campaign} {question} {onanswer} />
{:else if field.input === 'targets'}
  <Targets {campaign} {question} {onanswer} />
{:else if field.input === 'choice' || field.input === 'province'}
  <Select label={field.label} offer={question} value={answer} {blank} {onanswer} />
{:else if field.input === 'choices' || field.input === 'provinces'}
  <fieldset class="row">
    <legend>{field.label}</legend>
    {#each [...offered, ...strays] as { value, label }, index (index)}
      <label>
        <input type="checkbox" checked={isPicked(value)} onchange={() => toggle(value)} />
        {label}
      </label>
    {:else}
      <span class="empty">Nothing to choose from</span>
    {/each}
    {#if field.optional && field.blank !== 'none' && offered.length > 0 && mayBeEmpty(field)}
      <label>
        <input
          type="checkbox"
          bind:checked={() => tokenOf(answer) === '[]', (none) => onanswer(none ? [] : undefined)}
        /> None of them
      </label>
    {/if}
    {#if field.blank && answer === undefined}<span class="empty">If none is ticked: {field.blank}</span>{/if}
  </fieldset>
{:else if field.input === 'number'}
  <label class="field">
    {field.label}
    <input
      type="number"
      min={field.range?.[0]}
      max={field.range?.[1]}
      placeholder={field.blank}
      bind:value={() => (answer ?? null) as number | null, (amount: number | null) => onanswer(amount ?? undefined)}
    />
  </label>
{:else if field.input === 'gold'}
  <label class="field">
    {field.label}
    <input
      class="gold"
      autocomplete="off"
      placeholder={field.blank}
      bind:value={() => (typeof answer === 'number' ? goldText(answer) : text), onanswer}
    />
  </label>
{:else if field.input === 'effects'}
  {#await import('../homebrew/EffectsInput.svelte') then { default: EffectsInput }}
    <EffectsInput
      label={field.label}
      scope={campaign.state}
      value={answer}
      onchange={(effects) => onanswer(effects.length > 0 ? effects : undefined)}
    />
  {:catch}
    <LoadFailure what="This field" />
  {/await}
{:else if field.input === 'name'}
  <label class="field">{field.label}<input list={id} placeholder={blank} bind:value={() => text, onanswer} /></label>
  <datalist {id}>
    {#each offered as { label } (label)}<option value={label}></option>{/each}
  </datalist>
{:else}
  <label class="field">
    {field.label}
    <textarea rows="3" maxlength={LONGEST_TEXT} placeholder={blank} bind:value={() => text, onanswer}></textarea>
  </label>
{/if}

<style>
  fieldset {
    max-height: 12rem;
    gap: 0.2rem 0.9rem;
    overflow-y: auto;
  }
</style>
