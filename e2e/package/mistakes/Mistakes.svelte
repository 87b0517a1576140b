<script lang="ts">
  import 'hive-elements/types/svelte';
</script>

<hive-transcript order="sideways"></hive-transcript>
<hive-episode onhive-toggle={(event) => event.detail.row}></hive-episode>
