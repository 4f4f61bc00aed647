<!-- @component The referee's own words on a phase. If it is published before they are added, they can still be sent. -->
<script lang="ts">
  import { Request } from '../../campaign/request.svelte.ts'
  import Section from '../../shell/Section.svelte'
  import Audience from '../Audience.svelte'
  import type { Desk } from '../desk.svelte.ts'
  import Refusal from '../Refusal.svelte'

  const { desk }: { desk: Desk } = $props()

  const request = new Request()
  const { campaign, reviewed, narrative: text, narrativeReaders: to } = $derived(desk)

  function add(event: SubmitEvent): void {
    event.preventDefault()
    const narrative = desk.typedNarrative
    if (!narrative) return
    if (reviewed) void desk.amend(request, { narratives: [narrative] }, {}, text)
    else void request.send(campaign, { type: 'say', ...narrative }, text)
  }
</script>

{#if reviewed || text.value !== ''}
  <Section title="Narrative">
    <form class="stack" onsubmit={add}>
      {#if !reviewed}<p class="notice warning">The review ended before you added this, so nobody has read it.</p>{/if}
      <label class="field">
        Tell it in your own words<textarea rows="3" required bind:value={text.value}></textarea>
      </label>
      <Audience {campaign} label="Told to" bind:readers={() => to.value, (readers) => (to.value = readers ?? 'all')} />
      <Refusal {request} />
      <div class="row">
        <button disabled={request.pending || to.value.length === 0}>
          {reviewed ? 'Add the narrative' : 'Send it now'}
        </button>
        {#if !reviewed}<button type="button" class="quiet" onclick={() => (text.value = '')}>Discard</button>{/if}
      </div>
    </form>
  </Section>
{/if}
