<script lang="ts">
  import type { IndexedHistory } from '@leyline/history'
  import { longDateName } from '@leyline/rules/kernel'
  import Prose from '../letters/Prose.svelte'
  import { stepping } from '../shell/keys.ts'
  import { nextMoment, toldAt } from './chronicle.ts'
  import type { HistoryView } from './history-view.ts'

  const { campaign }: { campaign: HistoryView } = $props()

  const MILLISECONDS_A_STEP = 1400

  const first = $derived(campaign.history.first ?? 1)
  const date = $derived(longDateName(campaign.state.now, campaign.calendar))
  const told = $derived(toldAt(campaign))
  let playing = $state(false)

  async function step(direction: 1 | -1): Promise<void> {
    const from = campaign.moment
    const next = (history: IndexedHistory): number | null =>
      nextMoment(history, from, direction) ?? (direction === 1 ? null : first)
    const known = campaign.recall(next)
    const moment = known === undefined ? await campaign.fetch(next) : known
    if (campaign.moment === from) campaign.travel(moment)
    if (!campaign.inPast) playing = false
  }

  function playOrPause(): void {
    if (!campaign.inPast) campaign.travel(first)
    playing = !playing && first < campaign.history.length
  }

  $effect(() => {
    if (!playing) return
    const timer = setInterval(() => void step(1), MILLISECONDS_A_STEP)
    return () => clearInterval(timer)
  })
</script>

<svelte:window onkeydown={stepping(step)} />

<div class="timeline" role="group" aria-label="Timeline">
  <button
    data-repeats
    class="small"
    aria-label="Step back"
    title="Step back (←)"
    disabled={campaign.moment <= first}
    onclick={() => step(-1)}
  >
    ‹
  </button>
  <button class="small play" onclick={playOrPause}>{playing ? 'Pause' : 'Play'}</button>
  <button
    data-repeats
    class="small"
    aria-label="Step forward"
    title="Step forward (→)"
    disabled={!campaign.inPast}
    onclick={() => step(1)}
  >
    ›
  </button>
  <input
    type="range"
    aria-label="Moment"
    aria-valuetext={date}
    min={first}
    max={campaign.history.length}
    value={campaign.moment}
    oninput={({ currentTarget }) => campaign.travel(currentTarget.valueAsNumber)}
  />
  <button
    data-repeats
    class={['small', { primary: campaign.inPast }]}
    disabled={!campaign.inPast}
    onclick={() => campaign.travel(null)}
  >
    Now
  </button>
  <div class="caption" aria-live="polite">
    <b>{date}{campaign.inPast && told?.move ? `, war move ${told.move}` : ''}.</b>
    {campaign.inPast ? (told?.quotation?.lead ?? told?.text) : 'This is the present.'}
    {#if campaign.inPast && told?.quotation}<Prose text={told.quotation.markdown} />{/if}
  </div>
</div>

<style>
  .timeline {
    display: grid;
    grid-template-columns: auto auto auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.2rem 0.35rem;
    padding: 0.4rem var(--gap);
    border-top: 1px solid var(--rule);
    background: var(--paper-raised);
  }

  .play {
    width: 3.6rem;
  }

  .caption {
    grid-column: 1 / -1;
    overflow: hidden;
    font-size: 0.95rem;
    height: 2lh;
    line-height: 1.2;
  }
</style>
