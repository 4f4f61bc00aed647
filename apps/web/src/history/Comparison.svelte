<!-- @component What differs between a marked moment and the one that the timeline shows. -->
<script lang="ts">
  import { longDateName } from '@leyline/rules/kernel'
  import { provinceName } from '@leyline/rules/world'
  import RegentName from '../campaign/RegentName.svelte'
  import Section from '../shell/Section.svelte'
  import ChangeList from './ChangeList.svelte'
  import { changesBetween } from './changes.ts'
  import Fetching from './Fetching.svelte'
  import type { HistoryView } from './history-view.ts'

  const { campaign }: { campaign: HistoryView } = $props()

  let marked = $state<number | null>(null)

  const { length } = $derived(campaign.history)
  const openings = $derived(campaign.history.openingsAt(campaign.history.length))
  const opened = $derived(openings.filter((moment) => moment <= campaign.moment))
  /** Until a moment is marked, it keeps a season behind the timeline. */
  const from = $derived(marked ?? opened.at(-5) ?? opened[0] ?? campaign.moment)
  const marker = $derived(campaign.recall((history) => history.gameAt(from).state))
  const earlier = $derived((from < campaign.moment && marker) || campaign.state)
  const later = $derived((from > campaign.moment && marker) || campaign.state)
  const { regents, provinces } = $derived(changesBetween(earlier, later, campaign.viewer))

  function compareTo(moment: number): void {
    if (from < moment) marked = from
    campaign.travel(moment)
  }

  function labelOf(moment: number): string {
    if (moment === length) return 'The present'
    return `${longDateName(campaign.history.dateAt(moment), campaign.calendar)}${openings.includes(moment) ? '' : ` (moment ${moment})`}`
  }
</script>

{#snippet moments(chosen: number)}
  {#each [...new Set([...openings, chosen, length])].sort((a, b) => b - a) as moment (moment)}
    <option value={moment}>{labelOf(moment)}</option>
  {/each}
{/snippet}

<div class="ends">
  <label class="field">
    From
    <select bind:value={() => from, (moment) => (marked = moment)}>{@render moments(from)}</select>
  </label>
  <label class="field">
    To
    <select bind:value={() => campaign.moment, compareTo}>
      {@render moments(campaign.moment)}
    </select>
  </label>
  <p class="fine">
    “To” follows the timeline, which reaches any moment.
    {#if from > campaign.moment}It is the earlier of the two, so the changes run from it.{/if}
    <button class="link" onclick={() => (marked = campaign.moment)}>Compare from the moment shown</button>
  </p>
</div>

{#if regents.length > 0}
  <Section title="Regents">
    <ul class="plain ruled">
      {#each regents as { id, changes } (id)}<li>
          <b><RegentName {campaign} {id} /></b><ChangeList {changes} />
        </li>{/each}
    </ul>
  </Section>
{/if}
{#if provinces.length > 0}
  <Section title="Provinces">
    <ul class="plain ruled">
      {#each provinces as { id, changes } (id)}
        <li>
          <button class="link" onclick={() => (campaign.selected = id)}>{provinceName(later, id)}</button><ChangeList
            {changes}
          />
        </li>
      {/each}
    </ul>
  </Section>
{:else if !marker}
  <Fetching />
{:else if regents.length === 0}
  <p class="empty">Nothing that you can see differs between these moments.</p>
{/if}

<style>
  .ends {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35rem;
  }

  select {
    width: 100%;
    min-width: 0;
  }

  p {
    grid-column: 1 / -1;
    margin: 0;
  }
</style>
