<script lang="ts">
  import type { League } from "#api";
  import { api } from "#web/lib/api.ts";
  import { action } from "#web/lib/resource.svelte.ts";
  import { asPlayer, session } from "#web/lib/session.svelte.ts";
  import Button from "#web/ui/Button.svelte";

  import TextField from "#web/ui/TextField.svelte";

  const { id, onjoined }: { id: string; onjoined: (league: League) => void } = $props();

  let name = $state(session.player?.name ?? "");

  const join = action(async () => {
    await session.goBy(name);
    onjoined(await asPlayer(() => api.joinLeague(id)));
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void join.run();
  }
</script>

<form class="card stack" onsubmit={submit}>
  <h2>You’re invited</h2>
  <p class="muted">Join, play the daily challenges, and your points count here. No sign-up.</p>

  <div class="name">
    <TextField
      label="Your name"
      bind:value={name}
      error={join.error}
      hint="One that your friends will know. It shows on the leaderboards too."
      autocomplete="nickname"
      dir="auto"
    />
  </div>

  <div><Button type="submit" variant="primary" busy={join.busy}>Join the league</Button></div>
</form>

<style>
  form {
    --gap: var(--space-3);

    border-color: var(--accent);
  }

  .name {
    max-width: 32rem;
  }
</style>
