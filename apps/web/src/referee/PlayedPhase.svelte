<!-- @component Picks one of the phases that have led to the present. -->
<script lang="ts">
  import { compareWhen, dateKey, dateName, seasonName } from '@leyline/rules/kernel'
  import { capitalised } from '@leyline/rules/words'
  import { group } from 'd3-array'
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import type { OrderDate } from '../orders/writing.ts'

  let {
    campaign,
    label,
    date = $bindable(),
  }: { campaign: Campaign; label: string; date: OrderDate | undefined } = $props()
  const id = $props.id()

  /** A phase that was played again after a rewind is listed once. */
  const played = $derived(
    new Map(
      campaign.history
        .placesOf('phase-opened')
        .map((n) => campaign.history.dateAt(n))
        .flatMap(({ turn, phase }) => (phase === 'dissipation' ? [] : [{ turn, phase }]))
        .filter((each) => compareWhen(each, campaign.state.now) <= 0)
        .sort((a, b) => compareWhen(b, a))
        .map((each) => [dateKey(each), each]),
    ),
  )
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select {id} required bind:value={() => (date ? dateKey(date) : ''), (name) => (date = played.get(name))}>
    <option value="">Choose a phase…</option>
    {#each group(played.values(), ({ turn }) => turn) as [turn, dates] (turn)}
      <optgroup label={seasonName(turn, campaign.calendar)}>
        {#each dates as each (each.phase)}
          <option value={dateKey(each)}>{capitalised(dateName(each, campaign.calendar))}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
</div>
