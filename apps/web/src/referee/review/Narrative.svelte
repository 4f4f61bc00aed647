<script lang="ts">
  import { Request } from '../../campaign/request.svelte.ts'
  import Section from '../../shell/Section.svelte'
  import { READERS, TEXT } from '../../storage/contents.ts'
  import Audience from '../Audience.svelte'
  import type { Desk, Readers } from '../desk.svelte.ts'
  import Refusal from '../Refusal.svelte'

  const { desk }: { desk: Desk } = $props()

  const request = new Request()
  const text = $derived(desk.campaign.stored('narrative', TEXT, ''))
  const to = $derived(desk.campaign.stored<Readers>('narrative-readers', READERS, 'all'))

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const narrative = { to: to.value === 'all' ? to.value : [...to.value], text: text.value }
    if (await desk.amend(request, { narratives: [narrative] })) text.value = ''
  }
</script>

<Section title="Narrative">
  <form class="stack" onsubmit={add}>
    <label class="field">
      Tell it in your own words<textarea rows="3" required bind:value={text.value}></textarea>
    </label>
    <Audience
      campaign={desk.campaign}
      label="Told to"
      bind:readers={() => to.value, (readers) => (to.value = readers ?? 'all')}
    />
    <Refusal {request} />
    <div><button disabled={request.pending || to.value.length === 0}>Add the narrative</button></div>
  </form>
</Section>
