<!-- @component Black on white in any theme, since some cameras read nothing else. -->
<script lang="ts">
  import { encode } from 'uqr'

  const { text, label }: { text: string; label: string } = $props()

  const { size, data } = $derived(encode(text, { ecc: 'M', border: 4 }))
  const path = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''))
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#fff" />
  <path d={path} fill="#000" />
</svg>

<style>
  svg {
    width: 13rem;
    max-width: 100%;
    border-radius: 0.4rem;
  }
</style>
