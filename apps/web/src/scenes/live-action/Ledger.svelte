<script lang="ts">
  import { spaced } from '@leyline/rules/words'
  import { liveAction, spellIn, type Stage } from '@leyline/scenes'
  import { countdown, timeOfDay } from '../words.ts'

  const { stage, me }: { stage: Stage; me: liveAction.Mage } = $props()
</script>

{#if me.ledger.length > 0}
  <table aria-label="Ledger of {me.name}">
    <thead><tr><th>Time</th><th>Spell</th><th class="number">Power</th></tr></thead>
    <tbody>
      {#each me.ledger.toReversed() as { at, received, spell, points, from }, place (place)}
        <tr>
          <td>{timeOfDay(at)}</td>
          <td>
            {spellIn(stage, 'live-action', spell)?.name ?? spell}{from === null ? '' : `, from the ${spaced(from)}`}
            {#if received - at > liveAction.MINUTE}<span class="fine">
                (arrived {countdown(received - at)} later)
              </span>{/if}
          </td>
          <td class="number">{points}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="empty">The ledger is empty.</p>
{/if}
