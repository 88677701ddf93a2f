// Which folder may import which. docs/architecture.md gives the reasons.

// prettier-ignore
const PARTS = [
  "rules", "engines", "api", "messages", "referee", "functions", "infra", "cli", "web", "test",
];
const SHARED = ["rules", "engines", "api"];
const CLIENT = [...SHARED, "messages", "referee"];

// Each list runs from the bottom up.
// prettier-ignore
const FUNCTION_LAYERS = [
  "base", "store", "platform", "breaker", "players", "boards", "matches", "results", "play",
  "daily", "challenges", "leagues", "parties", "account", "backup", "api", "entries",
];
// prettier-ignore
const SITE_ROOMS = [
  "platform", "ui", "session", "play", "coach", "games", "standings", "table", "shell",
  "pages", "routes",
];

const IMPORT =
  ":matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)";

const NO_NODE = { path: "^node:", message: "This code runs in the browser too." };

const MESSAGE_AT_LOAD = {
  selector:
    "Program > [type=/Declaration$/] CallExpression[callee.object.name=/^(t|common)$/]:not(:function *, PropertyDefinition *)",
  message: "Call a message when it is shown: one process prerenders every language.",
};

/** These files import only the parts allowed, by their `#name`, and nothing that a ban matches. */
function limit(files, allowed, ...bans) {
  const forbidden = PARTS.filter((name) => !allowed.includes(name));
  // `functions/api` is a layer, and not the package.
  const others = PARTS.filter((name) => name !== "api" || !files.startsWith("functions"));
  const all = [
    {
      path: `^#(${forbidden.join("|")})(/|$)`,
      message: `${files} may import: ${allowed.join(", ") || "no other part"}.`,
    },
    {
      path: `^(\\.\\./)+(packages|scripts|${others.join("|")})/`,
      message: "Import another part by its #name.",
    },
    ...bans,
  ];
  // Not `no-restricted-imports`, which overlooks `import()`.
  const selectors = all.map(({ path, message }) => ({
    selector: `${IMPORT}[source.value=${new RegExp(path)}]`,
    message,
  }));
  return {
    files: [files],
    ignores: ["**/*.test.ts"],
    rules: { "no-restricted-syntax": ["error", ...selectors, MESSAGE_AT_LOAD] },
  };
}

/** Bans the layers that come after this one in its list. */
function above(layer, layers, alias) {
  const higher = layers.slice(layers.indexOf(layer) + 1);
  return {
    path: `^(${alias}/|(\\.\\./)+)(${higher.join("|")})/`,
    message: `Imports run downwards, and that is above ${layer}.`,
  };
}

function siteRoom(room, files = `web/src/${room}/**`, ...bans) {
  return limit(files, [...CLIENT, "web"], NO_NODE, above(room, SITE_ROOMS, "#web"), ...bans);
}

/** For the files that lie `depth` folders deep in a page's or a game's own folder. */
function noSibling(room, depth, except = "") {
  return {
    path: `^(#web/${room}/|(\\.\\./){${depth + 1}})${except}[\\w-]+/`,
    message: `A folder of ${room} imports no other. Move what they share to a lower place.`,
  };
}

export const importRules = [
  limit("packages/rules/**", [], NO_NODE),
  limit("packages/{engines,api}/**", ["rules"], NO_NODE),
  limit("packages/{messages,referee}/**", SHARED, NO_NODE),
  limit("functions/**", SHARED),
  ...FUNCTION_LAYERS.slice(0, -1).map((layer) =>
    limit(`functions/${layer}/**`, SHARED, above(layer, FUNCTION_LAYERS, "#functions")),
  ),
  limit("infra/**", ["api", "functions"]),
  limit("cli/**", CLIENT),
  limit("cli/play/**", CLIENT, { path: "^\\.\\./online/", message: "That is above cli/play." }),
  limit("cli/{serve.ts,admin/**}", [...SHARED, "functions", "infra"]),
  limit("web/src/**", [...CLIENT, "web"], NO_NODE),
  limit("web/src/service-worker/**", CLIENT, NO_NODE),
  ...SITE_ROOMS.slice(0, -1).map((room) => siteRoom(room)),
  siteRoom("games", "web/src/games/*/*", noSibling("games", 0, "(?!common/)")),
  siteRoom("games", "web/src/games/*/*/*", noSibling("games", 1, "(?!common/)")),
  siteRoom("pages", "web/src/pages/*/*", noSibling("pages", 0)),
  siteRoom("pages", "web/src/pages/*/*/*", noSibling("pages", 1)),
];
