<!-- @component The referee's applications, the campaign's page, and its Discord channel. -->
<script lang="ts">
  import type { Application } from '@leyline/protocol'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Section from '../shell/Section.svelte'
  import { recruiting } from './api.ts'
  import ApplicationCard from './ApplicationCard.svelte'
  import DiscordChannel from './DiscordChannel.svelte'
  import Failure from './Failure.svelte'
  import PageForm from './PageForm.svelte'
  import { recruitmentOf } from './recruitment.ts'

  const { campaign }: TabProps = $props()

  const api = $derived(recruiting(campaign.id, campaign.seat))
  const recruitment = $derived(recruitmentOf(campaign))

  $effect(() => void recruitment.refresh())

  function withStatus(...statuses: Application['status'][]): Application[] {
    return recruitment.value?.applications.filter(({ status }) => statuses.includes(status)) ?? []
  }
</script>

{#snippet cards(applications: Application[])}
  {#each applications as application (application.id)}
    <ApplicationCard {campaign} {api} {recruitment} {application} />
  {/each}
{/snippet}

<Failure of={recruitment} />
{#if recruitment.value}
  {const { settings, realms, applications } = $derived(recruitment.value)}
  {const [open, waiting] = $derived([withStatus('new', 'accepted'), withStatus('waiting')])}
  {const settled = $derived(withStatus('seated', 'declined', 'lapsed'))}
  {#if settings.visibility !== 'private' || applications.length > 0}
    <Section title="Applications">
      {@render cards(open)}
      {#if open.length === 0}<p class="empty">None awaits an answer.</p>{/if}
      {#if settled.length > 0}
        <details>
          <summary>Settled ({settled.length})</summary>
          <div class="stack">{@render cards(settled)}</div>
        </details>
      {/if}
    </Section>
  {/if}
  {#if waiting.length > 0}<Section title="Waiting list">{@render cards(waiting)}</Section>{/if}
  <PageForm {campaign} {api} {settings} {realms} onsaved={(saved) => (recruitment.value = saved)} />
  <DiscordChannel {api} />
{/if}
