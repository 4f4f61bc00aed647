<!-- @component Stands in for what is made from a part of the history that has yet to arrive. -->
<script lang="ts"></script>

<p class="empty">Fetching that part of the history…</p>
