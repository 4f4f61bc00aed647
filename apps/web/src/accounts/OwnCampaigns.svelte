<!-- @component The campaigns that an account has founded, and how many more it may. -->
<script lang="ts">
  import type { HeldSeat, Session } from '@leyline/protocol'
  import { REFEREE } from '@leyline/rules/kernel'
  import DeleteCampaign from '../home/DeleteCampaign.svelte'
  import { publicPath } from '../shell/base.ts'
  import Section from '../shell/Section.svelte'

  interface Props {
    account: NonNullable<Session['account']>
    seats: readonly HeldSeat[]
    ondeleted: (id: string) => void
  }

  const { account, seats, ondeleted }: Props = $props()

  let founded = $derived(account.founded)
  let doomed = $state<string | null>(null)
  const own = $derived(
    seats.filter(({ campaign, seat, inAccount }) => inAccount && seat === REFEREE && founded.includes(campaign)),
  )

  function strikeOff(id: string): void {
    founded = founded.filter((other) => other !== id)
    ondeleted(id)
  }
</script>

<Section title="Your campaigns">
  {#snippet aside()}
    {#if founded.length < account.quota}<a class="button primary" href={publicPath('/new')}>New campaign</a>{/if}
  {/snippet}
  <p class="fine">You have founded {founded.length} of {account.quota} that the host allows you.</p>
  {#each own as { campaign: id, campaignName: name } (id)}
    <div class="card stack">
      <div class="spread">
        <b>{name}</b>
        <button
          class="small quiet"
          aria-label="Delete {name}"
          aria-expanded={doomed === id}
          onclick={() => (doomed = doomed === id ? null : id)}
        >
          Delete
        </button>
      </div>
      {#if doomed === id}<DeleteCampaign campaign={{ id, name }} ondeleted={() => strikeOff(id)} />{/if}
    </div>
  {/each}
</Section>
