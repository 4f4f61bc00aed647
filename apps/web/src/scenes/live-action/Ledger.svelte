<script lang="ts">
  import { spaced } from '@leyline/rules/words'
  import { liveAction, spellIn, type Stage } from '@leyline/scenes'
  import { countdown, dateAndTime } from '../words.ts'

  const { stage, me }: { stage: Stage; me: liveAction.Mage } = $props()

  const PAGE = 20

  let shown = $state(PAGE)
</script>

{#if me.ledger.length > 0}
  <table aria-label="Ledger of {me.name}">
    <thead><tr><th>When</th><th>Spell</th><th class="number">Power</th></tr></thead>
    <tbody>
      {#each me.ledger.slice(-shown).toReversed() as { at, received, spell, points, from }, place (place)}
        <tr>
          <td>{dateAndTime(at)}</td>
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
  {#if me.ledger.length > shown}<button class="small" data-repeats onclick={() => (shown += 5 * PAGE)}>
      Earlier casts
    </button>{/if}
{:else}
  <p class="empty">The ledger is empty.</p>
{/if}
