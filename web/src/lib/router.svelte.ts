import { tick, type Component } from "svelte";
import { matchPath, type Params } from "./paths.ts";

export interface PageProps {
  readonly params: Params;
}

interface PageModule {
  readonly default: Component<PageProps> | Component<Record<string, never>>;
}

export interface Route {
  readonly path: string;
  readonly load: () => PageModule | Promise<PageModule>;
}

interface Shown {
  readonly Page: Component<PageProps> | null;
  readonly params: Params;
  readonly path: string;
  readonly search: string;
}

const NOT_A_PAGE = /^\/api\/|\.\w+$/;

/** Shows the page for the address. The old page stays until the new one has loaded. */
class Router {
  #routes: readonly Route[] = [];
  #latest = 0;
  #shown = $state.raw<Shown>({ Page: null, params: {}, path: "", search: "" });

  /** Whether a page is on its way to replace the one that is shown. */
  isLoading = $state(false);
  /** Whether the page's script could not be fetched. */
  hasFailed = $state(false);

  readonly Page = $derived(this.#shown.Page);
  readonly params = $derived(this.#shown.params);
  readonly path = $derived(this.#shown.path || location.pathname);
  readonly query = $derived(new URLSearchParams(this.#shown.search));

  #notFound: Route | undefined;

  start(routes: readonly Route[], notFound: Route): void {
    this.#routes = routes;
    this.#notFound = notFound;
    addEventListener("popstate", () => void this.show());
    addEventListener("click", followLink);
    void this.show();
  }

  /** Fetches the script of a page that is about to be wanted. */
  warm(path: string): void {
    if (navigator.onLine) void this.#load(this.#routeTo(path));
  }

  async show({ fromTop = false } = {}): Promise<void> {
    const { pathname: path, search } = location;
    const route = this.#routeTo(path);
    const turn = ++this.#latest;
    this.isLoading = this.#shown.path !== "";
    const module = await this.#load(route);
    if (turn !== this.#latest) return;

    const before = this.#shown;
    const Page = (module?.default ?? null) as Shown["Page"];
    this.#shown = { Page, params: matchPath(route?.path ?? "", path) ?? {}, path, search };
    this.hasFailed = !module;
    this.isLoading = false;

    const focused = document.activeElement;
    await tick();
    // A tab within a page keeps its place and its focus.
    const isSamePage = before.Page === Page && focused?.isConnected && focused.closest("main");
    if (before.path === "" || isSamePage) return;
    if (fromTop) scrollTo(0, 0);
    if (document.activeElement?.closest("main")) return;
    const main = document.querySelector("main");
    (main?.querySelector("h1") ?? main)?.focus({ preventScroll: true });
  }

  #routeTo(path: string): Route | undefined {
    return this.#routes.find((route) => matchPath(route.path, path)) ?? this.#notFound;
  }

  #load(route: Route | undefined): Promise<PageModule | undefined> {
    return Promise.resolve(route?.load()).catch(() => undefined);
  }
}

export const router = new Router();

/** Resolves once the page is shown, so that a control can stay busy until then. */
export function navigate(to: string, { replace = false } = {}): Promise<void> {
  const isHere = to === location.pathname + location.search;
  history[replace || isHere ? "replaceState" : "pushState"](null, "", to);
  return router.show({ fromTop: true });
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlainClick = !(
    event.button ||
    event.metaKey ||
    event.ctrlKey ||
    event.shiftKey ||
    event.altKey
  );
  if (!link || !isPlainClick || event.defaultPrevented) return;
  const isPage = link.origin === location.origin && !NOT_A_PAGE.test(link.pathname);
  if (!isPage || link.hash || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  void navigate(link.pathname + link.search);
}
