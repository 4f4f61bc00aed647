<!-- @component What any party of a treaty among several owes any other. -->
<script lang="ts">
  import { partiesOf, type Duty, type Offer } from '@leyline/rules/treaties'
  import type { Sight } from '@leyline/rules/world'
  import Picks from '../forms/Picks.svelte'
  import { NO_PLEDGE } from './offer-draft.ts'
  import PledgeFields from './PledgeFields.svelte'

  const { sight, offer, onchange }: { sight: Sight; offer: Offer; onchange: (pledges: Duty[]) => void } = $props()

  const { pledges, others } = $derived(offer)
  const parties = $derived(partiesOf(offer))
  const unpledged = $derived(
    parties
      .flatMap((giver) => parties.map((taker): Duty => ({ giver, taker, pledge: NO_PLEDGE })))
      .filter(({ giver, taker }) => giver !== taker && (others.includes(giver) || others.includes(taker)))
      .filter((duty) => !pledges.some((made) => keyOf(made) === keyOf(duty))),
  )

  function keyOf({ giver, taker }: Duty): string {
    return JSON.stringify([giver, taker])
  }
</script>

{#each pledges as duty, index (`${index} of ${pledges.length}`)}
  <PledgeFields
    {sight}
    giver={duty.giver}
    taker={duty.taker}
    pledge={duty.pledge}
    onchange={(pledge) => onchange(pledges.with(index, { ...duty, pledge }))}
    onremove={() => onchange(pledges.toSpliced(index, 1))}
  />
{/each}
<Picks
  label="Add a pledge"
  choices={unpledged}
  picked={[]}
  {keyOf}
  nameOf={({ giver, taker }) => `${sight.who(giver)} to ${sight.who(taker)}`}
  onchange={(added) => onchange([...pledges, ...added])}
/>
