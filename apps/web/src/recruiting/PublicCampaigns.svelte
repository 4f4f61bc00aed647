<!-- @component For the home page: this browser's applications, and the server's listed campaigns. Each is left out if empty. -->
<script lang="ts">
  import { publicCampaigns } from '@leyline/client'
  import { pagePath } from '@leyline/protocol'
  import { counted } from '@leyline/rules/words'
  import { publicPath } from '../shell/base.ts'
  import Section from '../shell/Section.svelte'
  import { accessBy } from './api.ts'
  import { applicationPath, keptApplications } from './kept-applications.ts'
  import { Polled } from './polled.ts'

  const listed = new Polled(() => publicCampaigns(accessBy()))
</script>

{#if keptApplications.value.length > 0}
  <Section title="Your applications">
    {#each keptApplications.value as { token, campaignName } (token)}
      <a class="card" href={applicationPath(token)}><b>{campaignName}</b><span class="fine">See how it stands</span></a>
    {/each}
  </Section>
{/if}

{#if listed.value?.length}
  <Section title="Public campaigns">
    {#each listed.value as { id, name, teaser, edition, date, ended, vacancies, takesApplications } (id)}
      <a class="card" href={publicPath(pagePath(id))}>
        <span class="spread">
          <b>{name}</b>
          {#if takesApplications && vacancies > 0}<span class="badge good">
              {counted(vacancies, 'vacant realm')}
            </span>{/if}
        </span>
        {#if teaser}<span>{teaser}</span>{/if}
        <span class="fine">{edition} · {ended ? 'Ended' : date}</span>
      </a>
    {/each}
  </Section>
{/if}

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.6rem 1rem;
    color: inherit;
    overflow-wrap: anywhere;
    text-decoration: none;

    &:hover {
      border-color: var(--accent);
    }
  }

  b {
    color: var(--accent);
  }
</style>
