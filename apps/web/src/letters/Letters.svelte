<!-- @component The list of threads, a way to begin another, and the one that lies open. -->
<script lang="ts">
  import { REFEREE, SPECTATOR, type RegentId } from '@leyline/rules/kernel'
  import { counted } from '@leyline/rules/words'
  import { livingRegents } from '@leyline/rules/world'
  import type { TabProps } from '../campaign/tab-props.ts'
  import { READERS } from '../storage/contents.ts'
  import Correspondence from './Correspondence.svelte'
  import { recipientsOf, keyOf, titleOf, type Recipients } from './threads.ts'
  import { threadsIn, unreadOf } from './unread.ts'

  const { campaign }: TabProps = $props()

  const { viewer, nameOf } = $derived(campaign)
  const open = $derived(campaign.stored<Recipients>('thread', READERS, 'all'))
  const threads = $derived(threadsIn(campaign))
  const key = $derived(keyOf(open.value))
  const thread = $derived(
    threads.find(({ recipients }) => keyOf(recipients) === key) ?? { recipients: open.value, letters: [] },
  )
  const others = $derived(livingRegents(campaign.state).filter(({ id }) => id !== viewer))
  let addressing = $state(false)
  let readers = $state<RegentId[]>([])

  function begin(event: SubmitEvent): void {
    event.preventDefault()
    open.value = recipientsOf([viewer, ...readers])
    readers = []
    addressing = false
  }
</script>

{#if viewer !== SPECTATOR}
  <div class="stack threads">
    <ul class="plain" aria-label="Threads">
      {#each threads as each (keyOf(each.recipients))}
        {const unread = $derived(unreadOf(campaign, each))}
        <li class={{ open: each === thread }}>
          <button class="quiet" aria-current={each === thread} onclick={() => (open.value = each.recipients)}>
            <span>{titleOf(each.recipients, viewer, nameOf)}</span>
            {#if unread > 0}
              <span class="badge warning">{unread} new</span>
            {:else if each.letters.length > 0}
              <span class="fine">{counted(each.letters.length, 'message')}</span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
    {#if addressing}
      <form class="stack card" onsubmit={begin}>
        <fieldset class="row">
          <legend>Write to</legend>
          {#each others as { id, name } (id)}
            <label><input type="checkbox" value={id} bind:group={readers} /> {name}</label>
          {/each}
          {#if viewer !== REFEREE && campaign.state.options.referee !== 'none'}
            <label><input type="checkbox" value={REFEREE} bind:group={readers} /> {nameOf(REFEREE)}</label>
          {/if}
        </fieldset>
        <div class="row">
          <button class="primary" disabled={readers.length === 0}>Begin</button>
          <button type="button" class="quiet" onclick={() => (addressing = false)}>Cancel</button>
        </div>
      </form>
    {:else if campaign.canAct}
      <div><button class="small" onclick={() => (addressing = true)}>New letter</button></div>
    {/if}
  </div>
{/if}

{#key key}<Correspondence {campaign} {thread} />{/key}

<style>
  .threads {
    gap: 0.5rem;
  }

  ul {
    max-height: 13rem;
    overflow-y: auto;
  }

  li {
    border-left: 3px solid var(--rule);
  }

  li button {
    justify-content: space-between;
    width: 100%;
    border-radius: 0;
    text-align: left;
  }

  li.open {
    border-left-color: var(--accent);
    background: var(--paper-sunk);
  }

  li span + span {
    flex: none;
    font-weight: 400;
  }
</style>
