<!-- @component Trades the token in a link for a seat, and takes the token out of the address. -->
<script lang="ts">
  import { address, campaignPath } from '../shell/address.svelte.ts'
  import { publicPath } from '../shell/base.ts'
  import Loading from '../shell/Loading.svelte'
  import Notice from '../shell/Notice.svelte'
  import { server } from '../shell/server.ts'

  const { token }: { token: string } = $props()

  async function join(): Promise<void> {
    const { seat } = await server.join(token)
    history.replaceState(null, '', seat ? campaignPath(seat.campaign, seat.seat) : publicPath('/'))
    address.follow()
  }
</script>

{#if token === ''}
  <Notice title="This link is incomplete">The part after # is missing. Copy the whole link and open it again.</Notice>
{:else}
  <Loading
    load={join}
    waiting="Taking your seat"
    refused="This link does not work"
    advice="It may be cut short, or have been revoked or replaced. Ask the referee for a new one."
  >
    <Notice busy title="Taking your seat" />
  </Loading>
{/if}
