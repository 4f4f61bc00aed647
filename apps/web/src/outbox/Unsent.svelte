<!-- @component What this seat has sent that has not arrived. It shows nothing while the server answers promptly. -->
<script lang="ts">
  import type { Campaign } from '../campaign/campaign.svelte.ts'
  import { describeCommand } from './describe.ts'
  import { isWaiting, type Outgoing } from './outgoing.ts'

  const { campaign, tab }: { campaign: Campaign; tab: string } = $props()

  const PATIENCE_MS = 2000

  const { outbox, nameOf, calendar } = $derived(campaign)
  const waiting = $derived(outbox.all.filter(isWaiting))
  /** The page of orders tells of its own. */
  const refused = $derived(
    outbox.all.filter((each) => !isWaiting(each) && (tab !== 'orders' || each.command.type !== 'orders')),
  )
  const first = $derived(waiting[0]?.command.id)
  let overdue = $state<string>()

  $effect(() => {
    const id = first
    const timer = setTimeout(() => (overdue = id), PATIENCE_MS)
    return () => clearTimeout(timer)
  })

  function reopen(outgoing: Outgoing): void {
    if (confirm('This takes the place of what you have written in that form since. Go on?')) outbox.reopen(outgoing)
  }
</script>

{#if waiting.length > 0 && (!campaign.online || overdue === first)}
  <section class="notice warning" aria-label="Waiting to be sent">
    <b>Waiting to be sent</b>
    <ul class="plain">
      {#each waiting as each (each.command.id)}
        <li>
          <span>{describeCommand(each.command, nameOf, calendar)}</span>
          {#if each.sent}
            <span class="fine">on its way</span>
          {:else}
            <button class="link" onclick={() => outbox.cancel(each)}>Cancel</button>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}
{#if refused.length > 0}
  <section class="notice error" role="alert" aria-label="Not sent">
    <b>Not sent</b>
    <ul class="plain">
      {#each refused as each (each.command.id)}
        <li>
          <span>{describeCommand(each.command, nameOf, calendar)}. {each.refusal}</span>
          {#if each.draft === null}
            <span>What you wrote is back in its form.</span>
            <button class="link" onclick={() => outbox.discard(each)}>Understood</button>
          {:else}
            <button class="link" onclick={() => outbox.retry(each)}>Send again</button>
            {#if each.draft}<button class="link" onclick={() => reopen(each)}>Edit it</button>{/if}
            <button class="link" onclick={() => outbox.discard(each)}>Discard</button>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1rem;
    max-height: 20dvh;
    padding-block: 0.2rem;
    overflow-y: auto;
    border-width: 0 0 1px;
    border-radius: 0;
    font-size: 0.95rem;
  }

  li {
    overflow-wrap: anywhere;
  }

  li > * + * {
    margin-left: 0.4rem;
  }
</style>
