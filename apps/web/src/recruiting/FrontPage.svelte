<!-- @component The page at `/p/ID`. A browser that holds a seat asks by it, so that a private page opens too. -->
<script lang="ts">
  import type { RecruitingApi } from '@leyline/client'
  import type { HeldSeat, PublicPage } from '@leyline/protocol'
  import { address } from '../shell/address.svelte.ts'
  import Loading from '../shell/Loading.svelte'
  import { server } from '../shell/server.ts'
  import { recruiting } from './api.ts'
  import Prospectus from './Prospectus.svelte'

  const id = $derived(address.parts[1] ?? '')

  async function load(): Promise<{ api: RecruitingApi; page: PublicPage; held: HeldSeat[] }> {
    const held = (await server.session()).seats.filter(({ campaign }) => campaign === id)
    const api = recruiting(id, held[0]?.seat)
    return { api, page: await api.page(), held }
  }
</script>

{#key id}
  <Loading {load} waiting="Finding the campaign" refused="This page is not open">
    {#snippet children(found)}<Prospectus {...found} />{/snippet}
  </Loading>
{/key}
