<!-- @component A campaign as it is shown to those who might join it. -->
<script lang="ts">
  import type { RecruitingApi } from '@leyline/client'
  import type { Paper } from '@leyline/history'
  import type { HeldSeat, PublicPage } from '@leyline/protocol'
  import { localTime, spanName } from '../clock/times.ts'
  import Prose from '../letters/Prose.svelte'
  import Sheet from '../reports/Sheet.svelte'
  import { campaignPath } from '../shell/address.svelte.ts'
  import { publicPath } from '../shell/base.ts'
  import LoadFailure from '../shell/LoadFailure.svelte'
  import Section from '../shell/Section.svelte'
  import LongList from '../world/LongList.svelte'
  import { applicationPath, keptApplications } from './kept-applications.ts'
  import PublicMap from './PublicMap.svelte'
  import RealmList from './RealmList.svelte'
  import Vacancies from './Vacancies.svelte'

  const { api, page, held }: { api: RecruitingApi; page: PublicPage; held: readonly HeldSeat[] } = $props()

  let chosen = $state<string | null>(null)

  const played = $derived(page.realms.filter(({ status }) => status === 'played' || status === 'promised'))
  const applied = $derived(keptApplications.value.filter(({ campaign }) => campaign === page.id))
  const deadline = $derived(page.deadline ? localTime(Date.parse(page.deadline)) : page.paused ? 'Paused' : 'None')
</script>

<svelte:head><title>{page.name}</title></svelte:head>

<main class="stack">
  <header class="stack">
    <a class="fine" href={publicPath('/')}>Leyline</a>
    <h1>{page.name}</h1>
    <p class="empty">{page.ended ? `Ended in ${page.date}` : page.date}</p>
  </header>

  {#if page.visibility === 'private'}
    <p class="notice">This page is private: only those with a seat can open it.</p>
  {/if}
  {#if held.length + applied.length > 0}
    <p class="row own">
      {#each held as { seat, seatName } (seat)}
        <a class="button" href={campaignPath(page.id, seat)}>Back to your seat: {seatName}</a>
      {/each}
      {#each applied as { token } (token)}<a class="button" href={applicationPath(token)}>Your application</a>{/each}
    </p>
  {/if}

  <div class="columns">
    <div class="stack">
      {#if page.pitch}<Prose text={page.pitch} />{/if}
      <dl class="facts">
        <dt>Edition</dt>
        <dd>{page.edition}</dd>
        <dt>Pace</dt>
        <dd>{page.pace}</dd>
        {#if !page.ended}<dt>Next deadline</dt>
          <dd>{deadline}</dd>{/if}
        {#if page.referee}<dt>Referee</dt>
          <dd>{page.referee}</dd>{/if}
      </dl>
      {#if page.delay > 0}<p class="fine">This page is kept {spanName(page.delay)} behind play.</p>{/if}
      {#if page.picture}<PublicMap {api} regent={chosen} />{/if}
    </div>

    <div class="stack side">
      {#if page.realms.length > 0 && !page.ended}<Vacancies {api} {page} bind:chosen />{/if}
      {#if played.length > 0}<Section title="Who plays whom"><RealmList realms={played} /></Section>{/if}
      <Section title="House rules">
        {#if page.tableRules}<Prose text={page.tableRules} />{/if}
        {#if page.houseRules.length > 0}
          <LongList items={page.houseRules} />
        {:else if !page.tableRules}
          <p class="empty">None: it is played by the book.</p>
        {/if}
      </Section>
    </div>

    {#if page.realms.length > 0}
      <div class="card">
        {#await api.gazette<Paper>()}
          <p class="empty" role="status">Fetching the gazette…</p>
        {:then paper}
          <Sheet {paper} />
        {:catch}
          <LoadFailure what="The gazette" />
        {/await}
      </div>
    {/if}
  </div>
</main>

<style>
  main {
    max-width: 72rem;
    margin: 0 auto;
    gap: 1.2rem;
    padding: 1.5rem 1rem 3rem;
  }

  header {
    gap: 0;
    justify-items: center;
    text-align: center;
  }

  h1 {
    max-width: 100%;
    margin: 0;
    font-size: clamp(1.9rem, 6vw, 3rem);
  }

  .own {
    justify-content: center;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.5rem 2.5rem;
  }

  .side {
    gap: 1.5rem;
  }

  @media (width >= 56rem) {
    .columns {
      grid-template: auto 1fr / minmax(0, 1fr) 23rem;
    }

    .side {
      grid-row: span 2;
    }
  }
</style>
