<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Section from '../shell/Section.svelte'
  import Invitations from '../world/Invitations.svelte'
  import { Forking } from './forking.svelte.ts'
  import PlayedPhase from './PlayedPhase.svelte'

  const { campaign }: TabProps = $props()

  const forking = untrack(() => new Forking(campaign))
  const { founded, failure, pending } = $derived(forking)
  const { date, name, made } = $derived(forking.draft)

  onMount(() => {
    if (made && !founded) void forking.ask()
  })

  function fork(event: SubmitEvent): void {
    event.preventDefault()
    void forking.ask()
  }

  function putAway(): void {
    if (!founded || confirm('Put the links away? They will not be shown again.')) forking.putAway()
  }
</script>

<Section title="Fork">
  {#if founded}
    {const regents = $derived([...campaign.state.regents.values()].map(({ id, name }) => ({ id, name })))}
    {#each founded.warnings as warning (warning)}<p class="notice warning">{warning}</p>{/each}
    <Invitations founding={{ ...founded, pictureProblem: null }} {regents} />
  {:else if made}
    <p>You have forked this campaign as {name}.</p>
  {:else}
    <p class="fine">
      Copies the campaign as it stood into a new one, with new links and new dice. This one is untouched.
    </p>
    <form class="stack" onsubmit={fork}>
      <PlayedPhase {campaign} label="Fork from" bind:date={() => date, (date) => forking.change({ date })} />
      {#if date}
        <label class="field">
          Name of the new campaign<input required bind:value={() => name, (name) => forking.change({ name })} />
        </label>
        <div><button disabled={pending}>Fork</button></div>
      {/if}
    </form>
  {/if}
  {#if failure}<p class="notice error" role="alert">{failure}</p>{/if}
  {#if made}
    <div class="row">
      {#if !founded}<button disabled={pending} onclick={() => forking.ask()}>Show the links</button>{/if}
      <button disabled={pending} onclick={putAway}>Put the links away</button>
    </div>
  {/if}
</Section>
