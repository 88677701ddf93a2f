/** All that players can say to each other. Being fixed, it needs no moderation. */
export const REACTIONS = [
  "good-luck",
  "nice-move",
  "oops",
  "so-close",
  "well-played",
  "thanks",
] as const;
export type Reaction = (typeof REACTIONS)[number];

export const MAX_REACTIONS_OF_A_SEAT = 20;
