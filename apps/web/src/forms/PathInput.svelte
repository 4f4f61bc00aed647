<!-- @component A path's ends and bends, for those who would rather not click on the map. -->
<script lang="ts">
  import type { ProvinceId } from '@leyline/rules/kernel'
  import { byName } from '../campaign/by-name.ts'
  import type { AnswerProps } from './props.ts'
  import { answerByClick, listOf } from './questions.ts'
  import Select from './Select.svelte'

  const { campaign, question, onanswer }: AnswerProps = $props()

  const waypoints = $derived(listOf(question.answer))
  const path = $derived(listOf(question.value))
  const anywhere = $derived({
    legal: byName(campaign.state.provinces).map(({ id, name }) => ({ value: id, label: name })),
    doubtful: [],
  })

  function setEnds(from: unknown, to: unknown): void {
    onanswer(from === undefined ? [] : [...new Set([from, ...listOf<ProvinceId>(to)])])
  }

  function click(province: unknown): void {
    if (typeof province === 'string') onanswer(answerByClick(question, province, campaign.route))
  }
</script>

<fieldset>
  <legend>{question.field.label}</legend>
  <Select
    label="From"
    offer={question}
    value={waypoints[0]}
    onanswer={(from) => setEnds(from, waypoints.slice(1).at(-1))}
  />
  {#if waypoints.length > 0}
    <Select
      label="To"
      offer={anywhere}
      value={waypoints.slice(1).at(-1)}
      onanswer={(to) => setEnds(waypoints[0], to)}
    />
  {/if}
  {#if waypoints.length > 1}
    <p data-path>{path.map(campaign.where).join(' → ')}</p>
    {#key waypoints.length}
      <Select label="Bend through" blank="Nowhere else" offer={anywhere} value={undefined} onanswer={click} />
    {/key}
    <div class="row">
      {#each waypoints.slice(1, -1) as bend (bend)}
        <button
          type="button"
          class="small"
          aria-label="Take out the bend at {campaign.where(bend)}"
          onclick={() => click(bend)}
        >
          {campaign.where(bend)} ×
        </button>
      {/each}
      <button type="button" class="small quiet" onclick={() => onanswer([])}> Start again </button>
    </div>
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 0.4rem 0.6rem;
  }

  p {
    grid-column: 1 / -1;
    margin: 0;
    color: var(--arcane);
    font-weight: 600;
  }
</style>
