<!-- @component Offers to add a seat to the account. It is never done unasked, since the browser may be someone else's. -->
<script lang="ts">
  import type { HeldSeat } from '@leyline/protocol'
  import { Errand } from '../shell/errand.svelte.ts'
  import { server } from '../shell/server.ts'
  import { account } from './requests.ts'

  const { held, onadded }: { held: Pick<HeldSeat, 'campaign' | 'seat'>; onadded: () => void } = $props()

  const errand = new Errand()

  async function add(): Promise<void> {
    await account.addSeat(held)
    // This swaps the browser's own token for its session's, so that ending the session ends its hold on the seat.
    await server.session()
    onadded()
  }
</script>

<button class="link" disabled={errand.pending} onclick={() => errand.run(add)}>Add it to my account</button>
{#if errand.fault}<span role="alert">{errand.fault}</span>{/if}
