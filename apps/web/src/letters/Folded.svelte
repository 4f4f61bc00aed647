<!-- @component What a user wrote. A long text shows only its opening until it is asked for, so that many are quick to draw. -->
<script lang="ts">
  import { openingOf } from '@leyline/rules/kernel'
  import Prose from './Prose.svelte'

  const LONGEST_UNFOLDED = 2000

  const { text }: { text: string } = $props()

  let isUnfolded = $state(false)
  const shown = $derived(isUnfolded ? text : openingOf(text, LONGEST_UNFOLDED))
</script>

<Prose text={shown} />
{#if shown !== text}<button class="small quiet" onclick={() => (isUnfolded = true)}>Read on</button>{/if}
