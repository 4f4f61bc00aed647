<!-- @component A loaded campaign: the map beside the open tab, or above it on a phone. -->
<script lang="ts">
  import { ARCHIVE } from '@leyline/rules/kernel'
  import { untrack } from 'svelte'
  import Timeline from '../history/Timeline.svelte'
  import Absence from '../live/Absence.svelte'
  import Announcer from '../live/Announcer.svelte'
  import { Bookmark } from '../live/bookmark.svelte.ts'
  import { Inbox } from '../notifications/inbox.svelte.ts'
  import Toasts from '../notifications/Toasts.svelte'
  import Banners from './Banners.svelte'
  import type { Campaign } from './campaign.svelte.ts'
  import CampaignHeader from './CampaignHeader.svelte'
  import CampaignMap from './CampaignMap.svelte'
  import DeferredPanel from './DeferredPanel.svelte'
  import ProvinceCard from './ProvinceCard.svelte'
  import { tabsOf } from './tabs.ts'

  const { campaign, tabId }: { campaign: Campaign; tabId: string | undefined } = $props()

  const tabs = $derived(tabsOf(campaign))
  const tab = $derived(tabs.find(({ id }) => id === tabId) ?? tabs[0])
  const province = $derived(
    campaign.picking ? undefined : campaign.provinces.find(({ id }) => id === campaign.selected),
  )
  const isAwaited = $derived(campaign.canAct && campaign.state.waiting.has(campaign.viewer))
  const bookmark = new Bookmark(untrack(() => campaign))
  let panel = $state<HTMLElement>()
  const inbox = new Inbox(untrack(() => campaign))
  let mapEnlarged = $state(false)
</script>

<svelte:head>
  <title>{inbox.badge}{isAwaited ? '● ' : ''}{campaign.state.name} · {campaign.seatName}</title>
</svelte:head>

<Toasts {campaign} {inbox} />

{#if tab}
  <div
    class={[
      'layout',
      { mapless: !tab.withMap, wide: tab.wide || campaign.state.provinces.isEmpty(), enlarged: mapEnlarged },
    ]}
  >
    <div class="top">
      <button class="skip" onclick={() => panel?.focus()}>Skip the tabs</button>
      <CampaignHeader {campaign} tab={tab.id} />
      <Announcer {campaign} />
      <Banners {campaign} tab={tab.id} />
    </div>
    <nav class="tabs" aria-label="Views">
      {#each tabs as { id, title, count } (id)}
        {const unseen = $derived((campaign.viewer === ARCHIVE ? 0 : count?.(campaign)) ?? 0)}
        <a
          href={campaign.pathTo(id)}
          onclick={() => (campaign.selected = null)}
          aria-current={id === tab.id && 'page'}
          aria-label={unseen > 0 ? `${title}, ${unseen} new` : title}
        >
          {title}
          {#if unseen > 0}<sup>{unseen}</sup>{/if}
        </a>
      {/each}
    </nav>
    {#key tab}
      <main class="panel stack" tabindex="-1" bind:this={panel}>
        <svelte:boundary>
          {#if bookmark.missed && tab === tabs[0]}
            <Absence {campaign} missed={bookmark.missed} onread={() => (bookmark.missed = null)} />
          {/if}
          <DeferredPanel {campaign} load={tab.load} />
          {#snippet failed(error, reset)}
            <p class="notice error" role="alert">
              This view could not be drawn ({error}). Your saved orders are safe.
            </p>
            <button onclick={reset}>Try again</button>
          {/snippet}
        </svelte:boundary>
      </main>
    {/key}
    <section class="map" aria-label="Map and timeline">
      <CampaignMap {campaign} />
      {#if tab.id === 'history' || campaign.inPast}<Timeline {campaign} />{/if}
      <button
        class="grip quiet"
        aria-label={mapEnlarged ? 'Shrink the map' : 'Enlarge the map'}
        onclick={() => (mapEnlarged = !mapEnlarged)}
      ></button>
    </section>
    {#if province}<aside><ProvinceCard {campaign} {province} /></aside>{/if}
  </div>
{/if}

<style>
  .layout {
    display: grid;
    grid-template: 'top top' auto 'tabs tabs' auto 'map panel' minmax(0, 1fr) / minmax(0, 1fr) clamp(
        25rem,
        33vw,
        34rem
      );
    height: 100dvh;
  }

  .layout.wide {
    grid-template: 'top' auto 'tabs' auto 'panel' minmax(0, 1fr) / minmax(0, 1fr);
  }

  .wide .map {
    display: none;
  }

  .top {
    grid-area: top;
  }

  .map {
    display: grid;
    grid-area: map;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .panel {
    grid-area: panel;
    border-left: 1px solid var(--rule-strong);
    position: relative;
    grid-auto-rows: max-content;
    gap: 1.2rem;
    padding: 0.9rem 1rem 2rem;
    overflow-y: auto;
  }

  aside {
    z-index: 1;
    grid-area: panel;
    align-self: end;
    max-height: 100%;
    overflow-y: auto;
    border-top: 3px double var(--rule-strong);
    border-left: 1px solid var(--rule-strong);
    background: var(--paper-raised);
    box-shadow: 0 -6px 18px #0003;
  }

  nav {
    grid-area: tabs;
    justify-content: safe end;
    border-color: var(--rule-strong);
  }

  nav > a {
    padding-block: 0.25em 0.15em;
  }

  sup {
    color: var(--accent);
    font-weight: 800;
    line-height: 0;
  }

  .grip {
    display: none;
  }

  @media (width < 52rem) {
    .layout {
      grid-template: 'top' auto 'map' auto 'tabs' auto 'panel' minmax(0, 1fr) / minmax(0, 1fr);
    }

    .map {
      grid-template-rows: max(14rem, 37dvh);
    }

    .enlarged .map {
      grid-template-rows: max(14rem, 62dvh);
    }

    .mapless .map {
      display: none;
    }

    nav {
      flex-wrap: wrap;
      font-size: 0.95rem;
    }

    nav > a {
      flex: 1 0 4rem;
      padding: 0.2em 0.2em 0.05em;
      text-align: center;
    }

    .panel {
      padding-inline: var(--gap);
    }

    .panel,
    aside {
      border-left: 0;
    }

    .grip {
      display: flex;
      min-height: 1.5rem;
      border-radius: 0;
    }

    .grip::before {
      width: 2.5rem;
      border-top: 4px double var(--rule-strong);
      content: '';
    }
  }
</style>
