<script lang="ts">
  import { ARCHIVE, goldText, phaseName, REFEREE, seasonName, SPECTATOR } from '@leyline/rules/kernel'
  import { isCursed } from '@leyline/rules/world'
  import Countdown from '../clock/Countdown.svelte'
  import { address, campaignPath } from '../shell/address.svelte.ts'
  import { publicPath } from '../shell/base.ts'
  import type { Campaign } from './campaign.svelte.ts'
  import RegentName from './RegentName.svelte'

  const { campaign, tab }: { campaign: Campaign; tab: string } = $props()

  const { name, now, regents, options } = $derived(campaign.state)
  const domain = $derived(campaign.sight?.domain)
</script>

<header>
  <a href={publicPath('/')} aria-label="Your seats">
    <img src={publicPath('/icon.svg')} alt="" width="34" height="34" />
  </a>
  <h1>{name}</h1>
  <p class="date" data-date>
    <span class="turn">Turn {now.turn} ·</span>
    {seasonName(now.turn, campaign.calendar)} ·
    <b>{phaseName(now, campaign.calendar)}{campaign.step?.step === 'reactions' ? ', reactions' : ''}</b>
  </p>
  <p class="clock"><Countdown {campaign} /></p>
  <div class="seat">
    {#if campaign.manages && options.referee !== 'none' && campaign.viewer !== ARCHIVE}
      <select
        aria-label="Look through"
        bind:value={() => campaign.viewer, (viewer) => address.go(campaignPath(campaign.id, viewer, tab))}
      >
        {#each [REFEREE, SPECTATOR, ...regents.keys()] as viewer (viewer)}<option value={viewer}>
            {campaign.nameOf(viewer)}
          </option>{/each}
      </select>
    {:else if campaign.manages}
      {campaign.seatName}
    {:else}
      <RegentName {campaign} id={campaign.viewer} />
    {/if}
  </div>
  {#if domain}
    <a class="purse" href={campaign.pathTo('domain')} data-purse>
      <span class={{ cursed: isCursed(domain) }}><b>{domain.rp}</b> <abbr title="regency points">RP</abbr></span>
      <span><b>{goldText(domain.gb)}</b> <abbr title="gold bars">GB</abbr></span>
    </a>
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-template: 'home name date clock seat purse' / auto auto auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0 1rem;
    padding: 0.4rem var(--gap);
    border-bottom: 3px double var(--rule-strong);
    background: var(--paper-raised);
  }

  header > * {
    margin: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  a:first-child {
    display: flex;
    grid-area: home;
  }

  h1 {
    grid-area: name;
    font-size: 1.5rem;
  }

  .date {
    grid-area: date;
  }

  .clock {
    grid-area: clock;
    overflow: visible;
    white-space: normal;
  }

  .seat {
    grid-area: seat;
    max-width: 33vw;
    text-align: right;
  }

  .purse {
    display: flex;
    grid-area: purse;
    justify-content: end;
    gap: 0.6rem;
    color: var(--gold);
    text-decoration: none;
  }

  .purse > :first-child {
    color: var(--arcane);
  }

  .purse > .cursed {
    color: var(--danger);
  }

  abbr {
    font-size: 0.85em;
    text-decoration: none;
  }

  @media (width < 80rem) {
    header {
      grid-template: 'home name date seat purse' 'home clock clock clock clock' / auto auto minmax(0, 1fr) auto auto;
    }
  }

  @media (width < 52rem) {
    header {
      grid-template:
        'home name seat seat' 'home date date purse' 'home clock clock clock' / auto minmax(0, auto)
        minmax(0, 1fr) auto;
      gap: 0 0.5rem;
      padding: 0.25rem 0.5rem;
      font-size: 0.88rem;
    }

    h1 {
      font-size: 1.15rem;
    }

    .seat {
      min-width: 4rem;
      max-width: none;
    }

    .turn {
      display: none;
    }

    select {
      min-height: 1.6rem;
      padding-block: 0;
    }
  }
</style>
