<!-- @component The referee's answers that this phone's player has not yet acknowledged. -->
<script lang="ts">
  import type { liveAction } from '@leyline/scenes'
  import { NUMBER } from '../../storage/contents.ts'
  import { StoredValue } from '../../storage/local.ts'
  import Answer from './Answer.svelte'
  import type { FieldClient } from './field-client.svelte.ts'

  const { client, me }: { client: FieldClient; me: liveAction.Mage } = $props()

  const readUpTo = $derived(new StoredValue(`field/answers/${client.fieldSeat.campaign}/${me.id}`, NUMBER, 0))
  const unread = $derived(me.answers?.filter(({ at }) => at > readUpTo.value) ?? [])
</script>

{#if unread.length > 0}
  <div class="stack" role="alert">
    {#each unread as answer (answer)}<Answer {answer} />{/each}
    <button onclick={() => (readUpTo.value = Math.max(...unread.map(({ at }) => at)))}>Understood</button>
  </div>
{/if}
