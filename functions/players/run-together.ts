// Short obscenities lie inside many names and words: Dickinson, peacock, assassin. Where nothing
// marks one off, it is known by the words on either side. The lists are model-labelled.
import { anyOf, readingsOf, type Word } from "./words.ts";

/** These start so many words that both their sides must be known. */
const COMMON_LETTERS = anyOf(
  "ass(?!assin|ess) arse cum(?!in) sex tit anal anus fag(?!in) rape semen",
);
/** These start few words, which are left out by their endings. */
const RARE_LETTERS = anyOf(`dick(?!ens|[ei]nson|son|er|ey|ie|man) shit(?!ake|tim) piss(?!arro)
  cock(?!at[oir]|tail|pit|roach|er|ney|le|burn|crow|ade|apoo|fight|y|s?comb) penis(?!tone) porn
  boob(?!y|ies) tits titties twat wank(?!el) prick(?!l|ed|ing|et) turd`);
const OBSCENITY = `(?:${COMMON_LETTERS}|${RARE_LETTERS})`;

const WHOSE = anyOf("my your ur his her a some the");

/** These are crude before an obscenity, whatever comes before them. */
const ALWAYS_LEADS = anyOf(`big huge tiny massive hairy smelly ilove ilike iwant ineed pieceof
  (suck|lick|(?<!w)eat|kiss|ride|touch)(s|ing)?(on)?${WHOSE} (sucks?|sucking|licking)`);
/** These may also end a name, as "hard" ends Richard. */
const LEADS =
  anyOf(`small little lil long fat thick hard hot wet giant monster black horse bull dumb
  gay free holy dirty (eat|lick|love|like|want|need)s? my your ur`);
const ALWAYS_FOLLOWS = anyOf("sucker sucking licker muncher guzzler gobbler dumpster");
const FOLLOWS =
  anyOf(`energy lover eater rider face head hole wipe hat bag stain addict master slave
  lord king queen monster machine slayer destroyer pics? hub star storm show poster balls inabox`);

/** These say nothing, but leave no doubt where a word ends. */
const FILLERS =
  anyOf(`i im the mr mrs sir is in on and of with for me you has have got all day man boy
  girl guy daddy please now die x`);
const KNOWN = `(?:${[LEADS, ALWAYS_LEADS, FOLLOWS, ALWAYS_FOLLOWS, FILLERS, OBSCENITY].join("|")})`;

const [KNOWN_START, KNOWN_END] = [`^${KNOWN}*`, `(?:e?s)?${KNOWN}*s?$`];
const LED = `(?:${ALWAYS_LEADS}|${KNOWN_START}${LEADS})`;

const PHRASES = [
  `${LED}${RARE_LETTERS}`,
  `${LED}${COMMON_LETTERS}${KNOWN_END}`,
  `${KNOWN_START}${OBSCENITY}s?(?:and|n)?(?:${FOLLOWS}|${ALWAYS_FOLLOWS}|${OBSCENITY})${KNOWN_END}`,
  `${RARE_LETTERS}${ALWAYS_FOLLOWS}`,
].map((source) => new RegExp(source));

export function hidesObscenity({ text }: Word): boolean {
  return readingsOf(text).some((letters) => PHRASES.some((phrase) => phrase.test(letters)));
}
