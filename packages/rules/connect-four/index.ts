export * from "./board-file.ts";
export * from "./board.ts";
export * from "./game.ts";
export * from "./reachable.ts";
