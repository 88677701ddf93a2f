/** Old addresses, and where each must lead, whatever serves it. */
export const MOVES = [
  ["/puzzles", "/learn"],
  [
    "/puzzles/?game=yahtzee&grade=own&from=a%20%26%20b",
    "/learn?game=yahtzee&grade=own&from=a%20%26%20b",
  ],
  ["/tools", "/learn#tools"],
  ["/tools/?from=mail", "/learn?from=mail#tools"],
  ["/challenges", "/friends?start=challenge"],
  ["/parties/", "/friends?start=party"],
  ["/leagues?from=mail", "/friends?start=league&from=mail"],
  ["/leaderboards/mastermind/all-time", "/leaderboards/mastermind/average"],
  ["/leaderboards/mastermind/all-time/", "/leaderboards/mastermind/average"],
] as const;
