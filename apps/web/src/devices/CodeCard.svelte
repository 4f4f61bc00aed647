<!-- @component A code for another device, to scan or to type. -->
<script lang="ts">
  import { LIMITS, pairLink } from '@leyline/protocol'
  import { publicAddress } from '../shell/base.ts'
  import CopyButton from '../shell/CopyButton.svelte'
  import LocalOnly from '../referee/LocalOnly.svelte'
  import QrCode from './QrCode.svelte'

  const { code }: { code: string } = $props()

  const link = $derived(pairLink(publicAddress(), code))
</script>

<div class="card stack">
  <QrCode text={link} label="A QR code that opens this seat" />
  <p>Scan this, or open <b>{publicAddress('/pair').replace(/^https?:\/\//, '')}</b> there and type</p>
  <output aria-label="Code">{code}</output>
  <p class="fine">It works once, within {LIMITS.pairingMs / 60_000} minutes. Whoever uses it can play your seat.</p>
  <CopyButton text={link} label="Copy it as a link" />
  <LocalOnly />
</div>

<style>
  .card {
    justify-items: center;
    text-align: center;
    overflow-wrap: anywhere;
  }

  output {
    font:
      600 1.5rem ui-monospace,
      monospace;
    letter-spacing: 0.06em;
    user-select: all;
  }
</style>
