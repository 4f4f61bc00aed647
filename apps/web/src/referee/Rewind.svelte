<script lang="ts">
  import { dateName } from '@leyline/rules/kernel'
  import { Request } from '../campaign/request.svelte.ts'
  import type { TabProps } from '../campaign/tab-props.ts'
  import type { OrderDate } from '../orders/order-book.svelte.ts'
  import Section from '../shell/Section.svelte'
  import PlayedPhase from './PlayedPhase.svelte'
  import Refusal from './Refusal.svelte'

  const { campaign }: TabProps = $props()

  const request = new Request()
  let date = $state.raw<OrderDate>()
  let reason = $state('')
  let scenes = $state(false)

  async function rewind(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (!date || !confirm(`Rewind to ${dateName(date)}? All that has happened since is undone, for everyone.`)) return
    if (!(await request.send(campaign, { type: 'rewind', ...date, reason, scenes }))) return
    date = undefined
    reason = ''
  }
</script>

<Section title="Rewind">
  <p class="fine">
    Opens a phase again, with its orders as drafts and new dice. Letters stay, and players remember what they saw.
  </p>
  <form class="stack" onsubmit={rewind}>
    <PlayedPhase {campaign} label="Rewind to" bind:date />
    {#if date}
      <label class="field">Why, for everyone to read<input placeholder="Optional" bind:value={reason} /></label>
      {#if Object.keys(campaign.state.stage.roster).length > 0}
        <label><input type="checkbox" bind:checked={scenes} /> Rewind characters and scenes too</label>
      {/if}
      <Refusal {request} />
      <div><button class="danger" disabled={request.pending}>Rewind</button></div>
    {/if}
  </form>
</Section>
