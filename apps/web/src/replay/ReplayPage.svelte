<!-- @component The whole of a replay file's page. -->
<script lang="ts">
  import { layOut } from '@leyline/chart/layout'
  import { seesAll, SPECTATOR } from '@leyline/rules/kernel'
  import { untrack } from 'svelte'
  import Definition from '../glossary/Definition.svelte'
  import { sentencesBetween } from '../history/chronicle.ts'
  import HistoryPanel from '../history/HistoryPanel.svelte'
  import Timeline from '../history/Timeline.svelte'
  import KnownWorld from '../map/KnownWorld.svelte'
  import Standings from '../realms/Standings.svelte'
  import { manoeuvresBetween } from '../war/manoeuvres.ts'
  import type { Recording } from './recording.ts'
  import { Replay } from './replay.svelte.ts'

  const { recording }: { recording: Recording } = $props()

  const campaign = untrack(() => new Replay(recording))
  const { viewer } = campaign
  const witness = viewer === SPECTATOR ? 'the spectators' : campaign.nameOf(viewer)
  const spotlight = $derived(sentencesBetween(campaign.history, campaign.moment, campaign.moment)[0]?.provinces ?? [])
  const manoeuvres = $derived(manoeuvresBetween(campaign.history, campaign.moment, campaign.moment))

  /** A sentence links to its moment. */
  function follow(click: MouseEvent): void {
    const moment =
      click.target instanceof Element
        ? click.target.closest<HTMLAnchorElement>('a[href^="#"]')?.hash.slice(1)
        : undefined
    if (!moment) return
    click.preventDefault()
    campaign.travel(Number(moment))
  }
</script>

<svelte:window onclick={follow} />

<div class="replay">
  <header class="row">
    <h1>{campaign.state.name}</h1>
    <span class="muted">A Leyline replay, {seesAll(viewer) ? 'with every secret' : `as ${witness} saw it`}</span>
  </header>
  <section aria-label="Map and timeline">
    <KnownWorld
      {layOut}
      world={campaign.state}
      {viewer}
      {spotlight}
      {manoeuvres}
      background={recording.background}
      selected={campaign.selected}
      onpick={(province) => (campaign.selected = province)}
    />
    <Timeline {campaign} />
  </section>
  <main class="stack">
    <HistoryPanel {campaign} />
    <Standings {campaign} detailed />
  </main>
</div>
<Definition />

<style>
  .replay {
    display: grid;
    grid-template: 'top top' auto 'map panel' minmax(0, 1fr) / minmax(0, 1fr) clamp(25rem, 33vw, 34rem);
    height: 100dvh;
  }

  header {
    grid-area: top;
    align-items: baseline;
    gap: 0 1rem;
    padding: 0.4rem var(--gap);
    border-bottom: 3px double var(--rule-strong);
    background: var(--paper-raised);
  }

  h1 {
    margin: 0;
    font-size: 1.5rem;
  }

  section {
    display: grid;
    grid-area: map;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  main {
    position: relative;
    grid-area: panel;
    grid-auto-rows: max-content;
    gap: 1.2rem;
    padding: 1rem;
    overflow-y: auto;
    border-left: 1px solid var(--rule-strong);
  }

  @media (width < 52rem) {
    .replay {
      grid-template: 'top' auto 'map' max(19rem, 48dvh) 'panel' minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
