// Swearing and slurs in German, Spanish, French and Portuguese. The lists here are model-labelled.
import naughtyWords from "naughty-words";
import { anyOf, folded, lettersOf, readingsOf, type Word } from "./words.ts";

const entries = (list: string): string[] => list.split(/,\s+/);

/** Words that the package would refuse, but that are names, everyday or mild in some language. */
const INNOCENT =
  entries(`bimbo, bonze, bratze, fratze, ische, kimme, lümmel, möpse, mufti, nackt, pinkeln, popel,
  poppen, reudig, rosette, schiesser, vögeln, fick,
  asesinato, asno, caca, concha, drogas, heroína, infierno, maciza, maldito, marica, martillo, nazi,
  orina, pedo, pinche, pis, semen, tía buena, travesti, trio, verga,
  baiser, bander, bite, bitte, bordel, bourré, bourrée, chatte, con, conne, déconne, déconner, folle,
  gerbe, gerber, gueule, jouir, meuf, negro, pédale, péter, pipi, ramoner, tanche, trique, zizi,
  aborto, amador, aranha, ariano, bissexual, bumbum, burro, camisinha, cerveja, chupar, comer, cona,
  consolo, corno, cu, dum raio, fecal, frango assado, gozar, heterosexual, homem gay, homosexual,
  inferno, lésbica, lolita, mama, passar um cheque, pau, pinto, porras, saco, torneira, xana`);

/** What the package lacks, among it the commonest slurs. */
const MORE =
  entries(`arschgeige, arschgesicht, drecksau, fick dich, ficker, missgeburt, scheiß, spast, spasti,
  itaker, judensau, kameltreiber, kanacke, kümmeltürke, polacke, schlitzauge, untermensch, zigeuner,
  cabrona, chinga tu madre, chingada, culero, hdp, hijueputa, joder, malparido, pendeja, puto,
  conchetumadre, maricona, moromierda, negrata, sudaca, tortillera,
  fdp, ferme ta gueule, niquer, ntm, pétasse, salopard, ta gueule,
  bamboula, bicot, bougnoul, bougnoule, chinetoque, négresse, niakoué, tafiole, tarlouze, youpin,
  arrombada, arrombado, buceta, cuzão, fodase, fuder, pau no cu, piroca, punheta, tomar no cu, vsf,
  baitola, boiola, preto imundo, sapatão, traveco, viadinho, viado`);

/** Without its accents, each is a name or an everyday word. */
const ONLY_WITH_ACCENTS = entries("coño, möse, nègre, pédé");

/** These never come about by chance, even inside a longer word. */
const ANYWHERE = new RegExp(
  anyOf(`arschloch arschfick fotze hurensohn judensau schlampe schwuchtel wichser scheiss(?!ler)
    gilipolla hij[oa](de)?puta maricon(?!i|da) mierda pendej[oa]
    bougnoul connard connasse encule filsdepute salope(?!tt|k) niquetamere
    buceta caralho filh[oa]daputa`),
);

/** No entry has more. */
const MOST_WORDS = 5;

const keyOf = (text: string): string => lettersOf(folded(text)).replaceAll("ß", "ss");
const keysOf = (list: readonly string[]): Set<string> => new Set(list.map(keyOf));

const { de, es, fr, pt } = naughtyWords;
const SPARED = keysOf([...INNOCENT, ...ONLY_WITH_ACCENTS]);
const LISTED = [...de, ...es, ...fr, ...pt, ...MORE].filter((entry) => !SPARED.has(keyOf(entry)));
const WORDS = keysOf(LISTED);
/** Only these are sought across a space, so that "Pu Te" is no "pute". */
const PHRASES = keysOf(LISTED.filter((entry) => /[ -]/.test(entry)));

/** By whole words, since most of these lie inside real names: Marschall, Deputat, Hercule. */
export function swearsInOtherLanguage(name: string, ...readings: (readonly Word[])[]): boolean {
  const written = name
    .normalize("NFKC")
    .toLowerCase()
    .split(/\P{L}+/u);
  return (
    written.some((word) => ONLY_WITH_ACCENTS.includes(word.replace(/s$/, ""))) ||
    readings.some((words) => words.some(isListed) || hasPhrase(words))
  );
}

function isListed({ text }: Word): boolean {
  if (SPARED.has(text)) return false;
  return readingsOf(text.replaceAll("ß", "ss")).some(
    (letters) =>
      ANYWHERE.test(letters) ||
      [letters, letters.replace(/s$/, ""), letters.replace(/^x+|x+$/g, "")].some((word) =>
        WORDS.has(word),
      ),
  );
}

function hasPhrase(words: readonly Word[]): boolean {
  return words.some((_, first) => {
    let letters = "";
    return words
      .slice(first, first + MOST_WORDS)
      .some(({ text }) => PHRASES.has((letters += keyOf(text))));
  });
}
