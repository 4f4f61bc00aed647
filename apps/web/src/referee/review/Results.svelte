<!-- @component What came of each regent's orders, and the referee's word against it. -->
<script lang="ts">
  import type { Override } from '@leyline/rules/desk'
  import { capitalised } from '@leyline/rules/words'
  import { groups } from 'd3-array'
  import RegentName from '../../campaign/RegentName.svelte'
  import type { Request } from '../../campaign/request.svelte.ts'
  import type { Desk } from '../desk.svelte.ts'
  import SeatList from '../SeatList.svelte'
  import type { Result } from './draft-outcome.ts'

  const { desk, request, results }: { desk: Desk; request: Request; results: readonly Result[] } = $props()

  const TONES = { success: 'good', failure: 'error', void: '' }

  const { campaign } = $derived(desk)
  const { overrides } = $derived(desk.amendments)

  function overrideOf({ regent, place }: Result): Override | undefined {
    return overrides.find((each) => each.regent === regent && each.place === place)
  }

  async function override(of: Result, select: HTMLSelectElement): Promise<void> {
    const result = select.value as Override['result'] | ''
    const old = overrideOf(of)
    const added = result === '' ? [] : [{ regent: of.regent, place: of.place, result }]
    if (!(await desk.amend(request, { overrides: added }, { overrides: old ? [old] : [] })))
      select.value = old?.result ?? ''
  }
</script>

<SeatList
  items={groups(results, ({ regent }) => regent)}
  nameOf={([regent]) => campaign.nameOf(regent)}
  isBot={([regent]) => Boolean(campaign.state.regents.get(regent)?.bot)}
>
  {#snippet each([regent, own])}
    <b><RegentName {campaign} id={regent} /></b>
    {#each own as result (`${regent} ${result.place}`)}
      <div class="result">
        <span><span class={['badge', TONES[result.outcome]]}>{result.outcome}</span> {capitalised(result.deed)}</span>
        <select
          aria-label="Result of {campaign.nameOf(regent)}’s order {result.place}"
          disabled={request.pending || !campaign.canAct}
          value={overrideOf(result)?.result ?? ''}
          onchange={({ currentTarget }) => override(result, currentTarget)}
        >
          <option value="">As it fell</option>
          <option value="success">Succeeds</option>
          <option value="failure">Fails</option>
          <option value="void">Void, unpaid</option>
        </select>
        {#if result.text}<span class="fine">{result.text}</span>{/if}
      </div>
    {/each}
  {/snippet}
</SeatList>
{#if results.length === 0}<p class="empty">Nobody gave an order.</p>{/if}

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0 0.5rem;
    margin-top: 0.2rem;
  }

  .fine {
    grid-column: 1 / -1;
  }

  select {
    min-height: 1.75rem;
    padding-block: 0;
    font-size: 0.92rem;
  }
</style>
