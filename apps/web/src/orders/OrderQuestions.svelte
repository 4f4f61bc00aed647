<!-- @component The fields of an order. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import Questions from '../forms/Questions.svelte'
  import { setsRoute } from '../war/marches.ts'
  import MarchQuestions from '../war/MarchQuestions.svelte'

  const { sight, onchange, ...form }: ComponentProps<typeof MarchQuestions> = $props()
</script>

{#if setsRoute(sight, form.kind.tag)}
  <MarchQuestions {...form} {sight} {onchange} />
{:else}
  <Questions {...form} onanswer={(key, answer) => onchange({ [key]: answer })} />
{/if}
