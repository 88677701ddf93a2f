/** The worker says `{ id, version }` on this channel after each write, for other tabs. */
export const TABS_CHANNEL = "parlour-games";
