/** How many games elsewhere wait on the player. Every page's title shows it. */
export const waiting = $state({ count: 0 });
