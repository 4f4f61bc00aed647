<!-- @component How this seat hears of what happens: in the page, and by each channel that the server has. -->
<script lang="ts">
  import { SPECTATOR } from '@leyline/rules/kernel'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { explanationOf } from '../shell/server.ts'
  import Calendar from './Calendar.svelte'
  import ChannelForm from './ChannelForm.svelte'
  import InPage from './InPage.svelte'

  const { campaign }: TabProps = $props()
</script>

{#if !campaign.isOwnView}
  <p class="empty">Only whoever holds this seat can see or change its notices.</p>
{:else}
  <InPage {campaign} />
  {#if campaign.viewer !== SPECTATOR}
    {#await campaign.api.channels() then { kinds, channels }}
      <p class="fine">
        The ways below reach you while this page is closed. They carry your letters and secret results, so choose a
        place that only you can read. They end when this seat is given a new link.
      </p>
      {#each kinds as kind (kind)}
        <ChannelForm api={campaign.api} {kind} found={channels.find((channel) => channel.kind === kind)} />
      {/each}
      {#if !kinds.includes('email')}<p class="empty">This server’s host has not set up e-mail.</p>{/if}
      <Calendar api={campaign.api} />
    {:catch error}
      <p class="notice error" role="alert">{explanationOf(error)}</p>
    {/await}
  {/if}
{/if}
