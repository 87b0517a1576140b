<script setup lang="ts">
import 'hive-elements/types/vue';
</script>

<template>
  <!-- @vue-expect-error no such order -->
  <hive-transcript order="sideways" />
  <!-- @vue-expect-error a toggle has no row -->
  <hive-episode @hive-toggle="$event.detail.row" />
</template>
