<!-- @component Asks for a code, and says how to give it to the Discord bot. -->
<script lang="ts">
  import type { RecruitingApi } from '@leyline/client'
  import type { ConnectCode } from '@leyline/protocol'
  import { localTime } from '../clock/times.ts'
  import CopyField from '../shell/CopyField.svelte'
  import { Errand } from '../shell/errand.svelte.ts'
  import Failure from './Failure.svelte'

  const { api, purpose }: { api: RecruitingApi; purpose: 'user' | 'channel' } = $props()

  const errand = new Errand()
  let issued = $state.raw<ConnectCode>()
</script>

{#if issued}
  <p class="fine">
    In {purpose === 'user' ? 'Discord' : 'that channel'}, type <code>/connect</code> and give it this code. It works
    once, until {localTime(Date.parse(issued.expiresAt))}. Never send it as a message.
  </p>
  <CopyField label="The code for Discord" text={issued.code} />
{/if}
<div>
  <button class={{ small: issued }} onclick={() => errand.run(async () => (issued = await api.discordCode(purpose)))}>
    {issued ? 'New code' : purpose === 'user' ? 'Connect Discord' : 'Connect a channel'}
  </button>
</div>
<Failure of={errand} />
