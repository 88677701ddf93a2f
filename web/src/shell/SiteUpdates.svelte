<!-- Keeps the site for use offline, and moves an open tab on to a new release between games. -->
<script lang="ts">
  import { beforeNavigate } from "$app/navigation";
  import { updated } from "$app/state";
  import { keepInstallPrompt } from "#web/platform/browser/install.svelte.ts";
  import { registerWorker } from "#web/platform/browser/service-worker.ts";

  /** By then the first page has what it needs. */
  const HEAD_START_MS = 500;

  $effect(() => {
    const timer = setTimeout(registerWorker, HEAD_START_MS);
    addEventListener("beforeinstallprompt", keepInstallPrompt);
    return () => {
      clearTimeout(timer);
      removeEventListener("beforeinstallprompt", keepInstallPrompt);
    };
  });

  // A browser looks for a new worker only as it loads a page, which an installed app seldom does.
  $effect(() => {
    if (updated.current) registerWorker().then((worker) => worker?.update().catch(() => undefined));
  });

  // A game may be one that storage would not take, which a fresh page would lose.
  beforeNavigate(({ to, willUnload, type, cancel }) => {
    if (!updated.current || !to || willUnload || type === "popstate") return;
    if (to.route.id === "/match/[id]") return;
    cancel();
    location.assign(to.url);
  });
</script>

<svelte:window ononline={registerWorker} />
<svelte:document
  onvisibilitychange={() => document.hidden || !navigator.onLine || updated.check()}
/>
