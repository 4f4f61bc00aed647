<script lang="ts">
  import { type Calendar, seasonName } from '@leyline/rules/kernel'

  interface Props {
    calendar: Calendar | null
    turns: readonly number[]
    turn: number
    onpick: (turn: number) => void
  }

  const { calendar, turns, turn, onpick }: Props = $props()
</script>

<select aria-label="Season" bind:value={() => turn, onpick}>
  {#each turns.toReversed() as each (each)}
    <option value={each}>{seasonName(each, calendar)}</option>
  {/each}
</select>
