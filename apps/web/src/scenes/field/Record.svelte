<!-- @component The ledger, and whatever the server or the referee has yet to settle. -->
<script lang="ts">
  import type { liveAction } from '@leyline/scenes'
  import Ledger from '../live-action/Ledger.svelte'
  import { dateAndTime } from '../words.ts'
  import Answer from './Answer.svelte'
  import type { FieldClient } from './field-client.svelte.ts'

  const { client, me }: { client: FieldClient; me: liveAction.Mage } = $props()
</script>

{#each client.queue.filter(({ refusal }) => refusal !== undefined) as queued (queued.command.id)}
  <div class="boxed stack" role="alert">
    <p>
      The server would not take your act of {dateAndTime(Number(queued.command.at ?? queued.queuedAt))}. {queued.refusal}
      Show this to the referee.
    </p>
    <div class="pair">
      <button onclick={() => client.outbox.retry(queued)}>Send again</button>
      <button onclick={() => client.outbox.discard(queued)}>Discard</button>
    </div>
  </div>
{/each}
{#each me.petitions as { id, text } (id)}<p class="boxed"><b>With the referee:</b> {text}</p>{/each}
<Ledger stage={client.state.stage} {me} />
{#each me.answers?.toReversed() ?? [] as answer (answer)}<Answer {answer} />{/each}
