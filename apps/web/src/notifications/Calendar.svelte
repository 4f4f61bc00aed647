<!-- @component The seat's feed of deadlines, or the offer to make one. -->
<script lang="ts">
  import type { CampaignApi } from '@leyline/client'
  import { onMount } from 'svelte'
  import CopyButton from '../shell/CopyButton.svelte'
  import Section from '../shell/Section.svelte'
  import { explanationOf } from '../shell/server.ts'

  const { api }: { api: CampaignApi } = $props()

  let url = $state<string | null>()
  let failure = $state<string | null>(null)

  async function ask(request: Promise<string | null>): Promise<void> {
    try {
      ;[url, failure] = [await request, null]
    } catch (error) {
      failure = explanationOf(error)
    }
  }

  onMount(() => ask(api.calendar()))
</script>

<Section title="Calendar">
  {#snippet aside()}
    {#if url === null}
      <button class="small" aria-label="Set up Calendar" onclick={() => ask(api.openCalendar())}>Set up</button>
    {:else if url}
      <span class="badge good">On</span>
    {/if}
  {/snippet}
  {#if failure}<p class="notice error" role="alert">{failure}</p>{/if}
  {#if url}
    <label class="field">
      Address of your deadlines
      <input readonly value={url} onfocus={({ currentTarget }) => currentTarget.select()} />
    </label>
    <p class="fine">
      Subscribe to it in your calendar. It shows deadlines, and opens nothing else. Some calendars look only once a day,
      so trust the countdown here.
    </p>
    <div class="row">
      <a class="button small" href={url.replace(/^https?:/, 'webcal:')} rel="external">Subscribe</a>
      <CopyButton text={url} label="Copy the address" />
      <button class="small quiet" onclick={() => ask(api.closeCalendar())}>End the feed</button>
    </div>
  {/if}
</Section>
