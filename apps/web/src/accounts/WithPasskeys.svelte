<!-- @component Shows its content where passkeys can work, and elsewhere says why they cannot. -->
<script lang="ts">
  import { browserSupportsWebAuthn } from '@simplewebauthn/browser'
  import type { Snippet } from 'svelte'

  const { children }: { children: Snippet } = $props()

  const { hostname, href } = location
  const isNumeric = /^[\d.]+$|^\[/.test(hostname)
</script>

{#if hostname === '127.0.0.1'}
  <p class="fine">
    Passkeys need an address with a name. <a href={href.replace(hostname, 'localhost')}>Open this page at localhost</a>,
    and your links there too.
  </p>
{:else if isNumeric || !isSecureContext}
  <p class="fine">Passkeys need an HTTPS address with a name, which this server does not have.</p>
{:else if !browserSupportsWebAuthn()}
  <p class="fine">This browser has no passkeys.</p>
{:else}
  {@render children()}
{/if}
