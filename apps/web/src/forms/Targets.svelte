<!-- @component The further targets of a realm action, each with the RP that are added to its own roll. -->
<script lang="ts">
  import type { Draft } from '@leyline/rules/orders'
  import type { AnswerProps } from './props.ts'
  import { answerByClick, listOf, provinceOfTarget } from './questions.ts'

  const { campaign, question, onanswer }: AnswerProps = $props()

  const { field, legal, answer } = $derived(question)
  const targets = $derived(listOf<string | Draft>(answer))
  const picked = $derived(targets.map((target) => provinceOfTarget(field, target)))
  const offered = $derived([...new Set([...legal.map(({ value }) => String(value)), ...picked])])

  function bid(index: number, rp: number | null): void {
    const target = targets[index]
    const { rp: _, ...rest } = typeof target === 'object' ? target : { [field.sitedBy ?? 'in']: target }
    onanswer(targets.with(index, rp === null ? rest : { ...rest, rp }))
  }
</script>

<fieldset>
  <legend>{field.label}</legend>
  {#each offered as id (id)}
    {const index = $derived(picked.indexOf(id))}
    {const target = $derived(targets[index])}
    <div class="spread">
      <label>
        <input
          type="checkbox"
          checked={index >= 0}
          onchange={() => onanswer(answerByClick(question, id, campaign.route))}
        />
        {campaign.where(id)}
      </label>
      {#if target !== undefined}
        <input
          type="number"
          min="0"
          aria-label="RP added in {campaign.where(id)}"
          placeholder="same RP"
          bind:value={
            () => (typeof target === 'object' && typeof target.rp === 'number' ? target.rp : null),
            (rp: number | null) => bid(index, rp)
          }
        />
      {/if}
    </div>
  {/each}
</fieldset>

<style>
  fieldset {
    max-height: 12rem;
    overflow-y: auto;
  }

  div {
    min-height: 2rem;
    align-items: center;
  }

  [type='number'] {
    width: 6.5rem;
    padding-block: 0.1rem;
  }
</style>
