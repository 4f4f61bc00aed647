<!-- @component The words and the controls of a playback, which it also keeps moving. -->
<script lang="ts">
  import { stepping } from '../shell/keys.ts'
  import type { Playback } from './playback.svelte.ts'

  const { playback }: { playback: Playback } = $props()

  const MILLISECONDS = { aBeat: 900, aLetter: 18 }

  const { beat, beats, index, headline, paused } = $derived(playback)

  $effect(() => {
    if (paused) return
    const timer = setTimeout(
      () => playback.index++,
      MILLISECONDS.aBeat + MILLISECONDS.aLetter * (beat?.text.length ?? 0),
    )
    return () => clearTimeout(timer)
  })
</script>

<svelte:window onkeydown={stepping((direction) => playback.step(direction))} />

<div class="card" role="group" aria-label="Playback">
  <p>
    {#if beat?.move}<b>War move {beat.move}.</b>{/if}
    {beat?.text ?? 'The marked provinces are in the news.'}
  </p>
  <span class="fine">{beat ? `${index + 1} of ${beats.length} · ` : ''}{headline}</span>
  <button class="small quiet" onclick={() => (playback.paused = !paused)}>{paused ? 'Resume' : 'Hold'}</button>
  <button class="small quiet" title="Next (→)" data-repeats onclick={() => playback.step(1)}>Next</button>
  <button class="small quiet" onclick={() => playback.stop()}>Skip</button>
</div>

<style>
  div {
    position: absolute;
    inset: auto 3.4rem 0.6rem 0.6rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    align-items: center;
    max-width: 38rem;
    margin-inline: auto;
    padding: 0.4rem 0.4rem 0.1rem 0.8rem;
    border-color: var(--rule-strong);
    pointer-events: none;
  }

  button {
    pointer-events: auto;
  }

  p {
    grid-column: 1 / -1;
    margin: 0;
    font-size: clamp(0.88rem, 1.4vw, 1.3rem);
    line-height: 1.25;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
