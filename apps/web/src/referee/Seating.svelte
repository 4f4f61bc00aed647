<!-- @component Who plays each seat. An assistant may hand a seat to a bot, but has no say over links. -->
<script lang="ts">
  import { REFEREE } from '@leyline/rules/kernel'
  import { livingRegents, POLICIES, type Policy, type Regent } from '@leyline/rules/world'
  import { Request } from '../campaign/request.svelte.ts'
  import type { TabProps } from '../campaign/tab-props.ts'
  import Section from '../shell/Section.svelte'
  import { POLICY_NOTE } from './policies.ts'
  import Refusal from './Refusal.svelte'
  import SeatList from './SeatList.svelte'
  import Seats from './Seats.svelte'

  const { campaign }: TabProps = $props()

  const request = new Request()
  const { minded } = $derived(campaign.state.clock)
</script>

{#snippet playedBy(regent: Regent | undefined)}
  {#if regent && !campaign.state.ended}
    <select
      aria-label="Played by"
      bind:value={
        () => regent.bot, (bot: Policy | null) => void request.send(campaign, { type: 'seat', regent: regent.id, bot })
      }
    >
      <option value={null}>Played by a person</option>
      {#each POLICIES as policy (policy)}<option value={policy}>Bot: {policy}</option>{/each}
    </select>
    {#if regent.bot}
      <label class="fine">
        <input
          type="checkbox"
          bind:checked={
            () => minded.includes(regent.id),
            (minding) => void request.send(campaign, { type: 'seat', regent: regent.id, bot: regent.bot, minding })
          }
        />
        Minded for its player
      </label>
    {/if}
  {/if}
{/snippet}

<Section title="Seats">
  <Refusal {request} />
  {#if campaign.seat === REFEREE}
    <p class="fine">
      To pass a seat to a new player, make it a new link. They inherit its whole history and its letters.
    </p>
    <Seats api={campaign.api} own={campaign.seat} known={campaign.state}>
      {#snippet extra({ seat })}{@render playedBy(campaign.state.regents.get(seat))}{/snippet}
    </Seats>
  {:else}
    <p class="fine">Only the referee makes and revokes links.</p>
    <SeatList items={livingRegents(campaign.state)} nameOf={({ name }) => name}>
      {#snippet each(regent)}
        <div class="spread" role="group" aria-label={regent.name}>
          <b>{regent.name}</b><span class="row">{@render playedBy(regent)}</span>
        </div>
      {/snippet}
    </SeatList>
  {/if}
  <p class="fine">{POLICY_NOTE} One that only minds a realm for its player gives nothing away.</p>
</Section>

<style>
  label {
    flex-basis: 100%;
    order: 1;
  }

  select {
    min-height: 1.75rem;
    padding-block: 0;
    font-size: 0.92rem;
  }
</style>
