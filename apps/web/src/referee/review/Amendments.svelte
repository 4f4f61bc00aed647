<!-- @component The rulings, results of battles and narrative that will be published with the outcome. -->
<script lang="ts">
  import type { Amendments } from '@leyline/rules/desk'
  import { listed } from '@leyline/rules/words'
  import type { Request } from '../../campaign/request.svelte.ts'
  import { describeRuling } from '../describe-ruling.ts'
  import type { Desk } from '../desk.svelte.ts'

  const { desk, request }: { desk: Desk; request: Request } = $props()

  const { nameOf, where, canAct } = $derived(desk.campaign)
  const { overrides, battles, rulings, narratives } = $derived(desk.amendments)

  function clear(): void {
    if (confirm('Drop every override, battle’s result, ruling and narrative of this review?'))
      void desk.amend(request, {}, desk.amendments)
  }
</script>

{#snippet amendment(title: string, details: string, drop: Partial<Amendments>)}
  <li>
    <div class="spread">
      {title}
      {#if canAct}
        <button
          class="small quiet"
          aria-label="Remove: {title}"
          disabled={request.pending}
          onclick={() => desk.amend(request, {}, drop)}
        >
          Remove
        </button>
      {/if}
    </div>
    <div class="fine prose">{details}</div>
  </li>
{/snippet}

{#if battles.length + rulings.length + narratives.length > 0}
  <h3>To be published with it</h3>
  <ul class="plain ruled" aria-label="Amendments">
    {#each battles as battle, index (index)}
      {@render amendment(
        `Result of the battle ${battle.atSea ? 'off' : 'in'} ${where(battle.in)}`,
        `${nameOf(battle.victor)} wins. Without it, the dice decide.`,
        { battles: [battle] },
      )}
    {/each}
    {#each rulings as ruling, index (index)}
      {const { title, details } = $derived(describeRuling(ruling, desk.state))}
      {@render amendment(title, details, { rulings: [ruling] })}
    {/each}
    {#each narratives as { to, text }, index (index)}
      {@render amendment(`Narrative for ${to === 'all' ? 'everyone' : listed(to.map(nameOf))}`, text, {
        narratives: [{ to, text }],
      })}
    {/each}
  </ul>
{/if}
{#if canAct && overrides.length + battles.length + rulings.length + narratives.length > 0}
  <div><button class="link fine" disabled={request.pending} onclick={clear}>Drop every change</button></div>
{/if}
