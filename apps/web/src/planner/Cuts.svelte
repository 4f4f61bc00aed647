<!-- @component What a wizard would lose to each sundering of his lines, the worst first. -->
<script lang="ts">
  import { endsOf } from '@leyline/rules/ley'
  import { cutsOf } from '@leyline/rules/planning'
  import { counted, listed } from '@leyline/rules/words'
  import type { TabProps } from '../campaign/tab-props.ts'

  const { campaign }: TabProps = $props()

  const cuts = $derived(cutsOf(campaign.state, campaign.viewer))
  let chosen = $state(0)

  $effect(() => {
    const cut = cuts[chosen]
    if (!cut) return
    campaign.picking = {
      prompt: `If ${cut.line} were cut here`,
      needs: ['ley'],
      pickable: cuts.flatMap(({ stretch }) => stretch),
      picked: cut.falls.map((fall) => fall.in),
      path: cut.stretch,
      onpick: (province) => (chosen = cuts.findIndex(({ stretch }) => stretch.includes(province))),
    }
    return () => (campaign.picking = null)
  })
</script>

<p class="fine">
  What one sundering would cost you, the worst first. A breach spreads to the nearest taps, so every border of a stretch
  costs the same.
</p>
<ol class="plain ruled" aria-label="Possible cuts">
  {#each cuts as { line, stretch, falls, lost, length }, index (index)}
    <li class={{ chosen: index === chosen }}>
      <button class="link" aria-current={index === chosen} onclick={() => (chosen = index)}>
        <span><b>{line}</b>, from {endsOf(stretch).map(campaign.where).join(' to ')}</span>
      </button>
      <p>
        {falls.length > 0
          ? `Access falls in ${listed(falls.map((fall) => `${campaign.where(fall.in)} (${fall.from} → ${fall.to})`))}.`
          : 'No access is lost.'}
      </p>
      <p class="fine">
        {counted(length, 'province')} of line to forge again{lost.length > 0 ? `, with all of ${listed(lost)}` : ''}.
      </p>
    </li>
  {:else}
    <li class="empty">You have no ley lines to cut.</li>
  {/each}
</ol>

<style>
  .ruled > li {
    padding-left: 0.6rem;
    border-left: 3px solid transparent;
  }

  .ruled > .chosen {
    border-left-color: var(--accent);
    background: var(--paper-raised);
  }

  p {
    margin: 0;
  }
</style>
