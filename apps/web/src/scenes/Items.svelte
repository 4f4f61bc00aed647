<script lang="ts">
  import { titled } from '@leyline/scenes'

  const { items }: { items: Readonly<Record<string, { text: string }>> } = $props()
  const lines = $derived(Object.entries(items).map(([id, { text }]) => titled(id) + (text && ` (${text})`)))
</script>

{#if lines.length > 0}<p class="fine">Carries: {lines.join(', ')}</p>{/if}
