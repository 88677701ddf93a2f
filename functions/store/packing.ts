import { deflateRawSync, inflateRawSync } from "node:zlib";

/**
 * Text that a packed item may quote without holding it, which keeps a small one under the kilobyte
 * that one write unit pays for. It is part of format 2, so not a letter of it may change. What it
 * lacks, such as a new field or game, is packed all the same.
 */
const DEFLATE_DICTIONARY = Buffer.from(
  [
    '"game":"connect-four","options":{"first":"random"},"snapshot":{"startingBoard":[[0,0,0,0,0,0,0],',
    '"first":1,"columns":[],"board":[[0,0,0,0,0,0,0],"move":{"type":"drop","column":4}},{"id":"~',
    '"game":"mastermind","options":{"clues":"letters","length":4,"colours":6,"maxGuesses":10,',
    '"rounds":3},"seats":1,"secret":"","guesses":[{"code":"","exact":1,"misplaced":0,"marks":',
    '["absent","exact","misplaced"]}],"move":{"type":"guess","code":"',
    '"game":"adagrams","snapshot":{"options":{"rounds":3,"dictionary":true},"past":[{"hand":["',
    '"words":[{"seat":0,"word":"","score":1}],"winner":{"seat":0,"word":"],"done":[false]},',
    '"move":{"type":"done"}},"move":{"type":"word","word":"',
    '"origin":"daily","daily":{"day":"20","score":,"edition":2},"origin":"quick",{"kind":"open"},',
    '{"kind":"bot","level":"medium"}],"strengths":[{"rating":,"deviation":"move":{"type":"resign"}',
    '"result":{"scores":[],"winners":[0],"reason":"finished"}}}',
    '{"id":"","origin":"custom","hostId":"","seats":[{"kind":"human","playerId":""}],',
    '"practice":false,"secondsPerStep":null,"version":1,"unrankedBecause":null,"createdAt":1,',
    '"startedAt":1,"endedAt":null,"deadline":1,"dueAt":1,"play":{"game":"yahtzee",',
    '"rulesVersion":"1","options":{},"seatCount":1,"seed":"","log":[{"id":"',
    '"}}],"snapshot":{"turn":0,"rolls":[],"sheets":[{"boxes":{"ones":null,"twos":null,"threes":null,',
    '"fours":null,"fives":null,"sixes":null,"three-of-a-kind":null,"four-of-a-kind":null,',
    '"full-house":25,"small-straight":30,"large-straight":40,"yahtzee":null,"chance":null},',
    '"upperBonus":0,"yahtzeeBonus":0,"total":0}],"latestTurns":[{"rolls":[{"keep":[],"dice":[]}],',
    '"category":"chance"}],"departed":[]},"result":null}}',
    '","seat":0,"move":{"type":"score","category":""}},{"id":"',
    '","seat":0,"move":{"type":"roll","keep":[0,1,2,3]}},{"id":"',
    '","seat":0,"move":{"type":"roll","keep":[]}},{"id":"',
  ].join(""),
);

export function pack(json: string): Uint8Array {
  return deflateRawSync(json, { dictionary: DEFLATE_DICTIONARY });
}

export function unpack(bytes: Uint8Array): string {
  return inflateRawSync(bytes, { dictionary: DEFLATE_DICTIONARY }).toString();
}
