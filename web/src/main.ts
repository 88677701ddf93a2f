import { mount } from "svelte";
import App from "./App.svelte";
import { firstMatch } from "./head-start.ts";
import { holdMatch } from "./lib/matches.ts";
import { router } from "./lib/router.svelte.ts";
import HomePage from "./pages/home/HomePage.svelte";
import { NOT_FOUND, ROUTES } from "./routes.ts";
import "./styles/index.css";

import.meta.glob("./games/*/theme.css", { eager: true });

holdMatch(firstMatch);
router.start([{ path: "/", load: () => ({ default: HomePage }) }, ...ROUTES], NOT_FOUND);
mount(App, { target: document.body });
