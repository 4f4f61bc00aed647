<script lang="ts">
  import { seasonName } from '@leyline/rules/kernel'

  const { turns, turn, onpick }: { turns: readonly number[]; turn: number; onpick: (turn: number) => void } = $props()
</script>

<select aria-label="Season" bind:value={() => turn, onpick}>
  {#each turns.toReversed() as each (each)}
    <option value={each}>{seasonName(each)}</option>
  {/each}
</select>
