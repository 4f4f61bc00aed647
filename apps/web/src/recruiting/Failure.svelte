<script lang="ts">
  import { reveal } from '../shell/reveal.ts'

  const { of }: { of: { readonly fault: string | null } } = $props()
</script>

{#if of.fault}<p class="notice error" role="alert" {@attach reveal}>{of.fault}</p>{/if}
