export * from "./entry.ts";
export * from "./game.ts";
export * from "./languages/language.ts";
export * from "./languages/tiles.ts";
export * from "./letters.ts";
