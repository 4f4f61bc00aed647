<!-- @component The channel in which the bot posts the gazette. It shows nothing on a server that has no bot. -->
<script lang="ts">
  import type { RecruitingApi } from '@leyline/client'
  import { Errand } from '../shell/errand.svelte.ts'
  import Section from '../shell/Section.svelte'
  import ConnectCode from './ConnectCode.svelte'
  import Failure from './Failure.svelte'
  import { Polled } from './polled.ts'

  const { api }: { api: RecruitingApi } = $props()

  const errand = new Errand()
  const view = new Polled(() => api.discordChannel())
  let isPosted = $state(false)

  async function post(): Promise<void> {
    isPosted = false
    view.value = await api.postGazette()
    isPosted = true
  }

  async function disconnect(): Promise<void> {
    view.value = await api.disconnectDiscordChannel()
  }
</script>

{#if view.value?.invitation}
  {const { invitation, channel } = $derived(view.value)}
  <Section title="Discord">
    {#if channel}
      <p>The gazette and the map are posted in <b>#{channel.name}</b> as each season ends.</p>
      <Failure of={{ fault: errand.fault ?? channel.error }} />
      <div class="row">
        <button disabled={errand.pending} onclick={() => errand.run(post)}>Post the gazette now</button>
        <button class="quiet" onclick={() => errand.run(disconnect)}>Disconnect</button>
        {#if isPosted && !channel.error}<span class="fine" role="status">Posted</span>{/if}
      </div>
    {:else}
      <p class="fine">
        <a href={invitation} target="_blank" rel="noopener">Add the bot to your Discord server</a>, and connect a
        channel. The bot posts the gazette there, and tells its readers the deadline and who is not ready.
      </p>
      <ConnectCode {api} purpose="channel" />
    {/if}
  </Section>
{/if}
