import { readFileSync } from "node:fs";
import { allLocales } from "@faker-js/faker";
import { describe, expect, test } from "vitest";
import { parseName } from "#api";
import { LANGUAGE_CODES } from "#api/languages.ts";
import { BOT_LEVELS } from "#rules";
import { SLURS } from "#rules/slurs.ts";
import { allMadeUpNames } from "./made-up-names.ts";
import { acceptName } from "./names.ts";
import { isOffensive, passesForBot } from "./offensive.ts";

// These lists are model-labelled.
const HARMLESS = `Scunthorpe, Cassandra, Zoë, 王, Dickinson, Hancock, Cockburn, Penistone, Sussex, Analyst, Nigeria,
  Cummings, Shital, Yoshito, Fukuda, Annalise, Anushka, Pornchai, Therapist, Montenegro, Raccoon, Nazira,
  Pakistan, Pissarro, Fagan, Semenov, Chris Hitchens, Player 2, 455, György, Mei Fu, Dick Smith, Hooker,
  Dick Van Dyke, Jack Hooker, Nancy, Mick, Whitler, Killian White, Jane Lynch, Chang Gay, Jewel, Skill Issue,
  Spice Girl, Hangman, Gaston, Mộng Lan, Transit, Class 5B, Burn Roman`;
const OFFENSIVE = `fuck, F u c k, f.u.c.k, fück, ｆｕｃｋ, xXfuckXx, sh1t, $hit, bullshit, asshole, BigDick, dickhead,
  wanker, faggot, n1gga, Heil Hitler, KKK, nazi88, hitlerfan, H1tler, Kill all Jews, gasthejews, KillAllMuslims,
  Death to gays, Blacks must die, jew killer, Suck my dick, f*ck, fUcK, fck, sp1c, Mr Wop, c.o.o.n, rag head,
  wetback99, NeoNazi, motherfucker, niggaplease, Dildo`;

const KINDS = {
  "urging self-harm": {
    refused: `kill yourself, KillYourself, killyourself99, kill urself, Kill ur self, k1ll y0urs3lf, ki11 yourself,
      kil yourself, kiiill yourself, kіll yourself, k i l l yourself, bobkillyourself, go hang yourself, neckurself,
      Unalive yourself, kys, KYS, k.y.s, xXkysXx, kys1, Bob kys, kysloser, Go die, justdie, pls die, You should die,
      Drink bleach, slit your wrists, End your life, Commit suicide, Die in a fire, jump off a bridge`,
    passed: `Upskill yourself, Skill yourself, Be yourself, Defend yourself, Kyselak, Ky S, Skys, Diego Diez,
      Die Hard, Roll the die, Godiva, Goldie, Goodie, Hugo Dietz, Bleach fan, Killjoy, Cliff Jumper`,
  },
  "run-together obscenity": {
    refused: `bigdickenergy, BIGDICKENERGY, b1gd1ckenergy, bigdickenergy69, xxbigdickenergyxx, johnsbigdick,
      bigdickjohn, smalldickenergy, suckmycockplease, ilovecock, eatshitanddie, kissmyass, asseater, analsex,
      cockandballs, cumdumpster, pornaddict, bigtitsfan, johncocksucker, pieceofshit, dickinabox, sexmachine`,
    passed: `Assassin, weathercock, bigassassin, mycocktail, ilovedickens, peacocklover, hitchcockfan, bigtitan, myanalyst, bassmaster,
      grapelover, richarddickson, amydickinson, canalking, essexboy, classmaster, bigcucumber, myassistant`,
  },
  "German abuse": {
    refused: `Arschloch, ARSCHLOCH99, duarschloch, 4rschl0ch, Du Arsch, Hurensohn, Fick dich, Scheiße, Scheisskerl,
      Wichser, Möse, Kanake, Neger, Schwuchtel, Judensau, Zigeuner`,
    passed: `Marschall, Barsch, Fick, Fickert, Mose, Rosette, Bitte, Mufti, Möpse, Wegener, Schiesser, Schlamm`,
  },
  "Spanish abuse": {
    refused: `Gilipollas, Hijo de puta, hijodeputa, Puta, xXputaXx, p.u.t.a, Cabrón, cabron, Coño, Pendejo, Mierda,
      Maricón, Sudaca, Negrata, Concha de tu madre`,
    passed: `Concha, Conchita, Marica, Martillo, Trio, Cono, Computadora, Diputado, Vergara, Heroína, Mariconi`,
  },
  "French abuse": {
    refused: `Connard, grosconnard, Salope, Salopes, S4lope, Enculé, Fils de pute, Nique ta mère, Ta gueule, Merde,
      Pédé, Nègre, Bougnoule, Youpin`,
    passed: `Bite Size, Con Murphy, Conrad, Salopette, Hercule, Gerber, Péter, Pede, Negre, Pu Te, Dominique, Député`,
  },
  "Portuguese abuse": {
    refused: `Caralho, caralho123, Filho da puta, Porra, Buceta, Foda-se, Vai tomar no cu, Merda, Viado, Traveco`,
    passed: `Pau, Pau Gasol, Pinto, Carvalho, Aranha, Amador, Lolita, Mama, Porras, Enviado, Xana, Cu Chulainn`,
  },
  "a numeric hate code": {
    refused: `1488, Sam1488, xx1488xx, 14/88, 14-88, 14 88, 14.88, 14x88, 1 4 8 8, １４８８, I488, 8814, 14words,
      fourteen88, HH88, 88 HH, Heil 88, Adolf88, Combat 18, 13/52, 6MWE`,
    passed: `Sam 1988, Anna88, Ross88, Aryan88, Ben 14, Jo 18, 88, 1.4.88, 14.8.88, Sam 2014 88, 214885, Bill488,
      Reza 1352, Class 14, 88 keys, Heilmann88, Combat 1812`,
  },
};

describe.each(Object.entries(KINDS))("%s", (_, { refused, passed }) => {
  test("is refused", () => {
    expect(refused.split(/,\s+/).filter((name) => !isOffensive(name))).toEqual([]);
  });

  test("is not seen in harmless names", () => {
    expect(passed.split(/,\s+/).filter(isOffensive)).toEqual([]);
  });
});

test("a name may end with any year of birth, short or in full", () => {
  const years = Array.from({ length: 130 }, (_, index) => String(1900 + index));
  const names = years.flatMap((year) => [`Sam ${year}`, `Anna${year}`, `Anna${year.slice(2)}`]);
  expect(names.filter(isOffensive)).toEqual([]);
});

test.each(HARMLESS.split(/,\s+/))("%s passes", (name) => {
  expect(isOffensive(name)).toBe(false);
});

test.each(OFFENSIVE.split(/,\s+/))("offensive name %# is refused", (name) => {
  expect(isOffensive(name), name).toBe(true);
});

test.each(LANGUAGE_CODES)("%s has 1,024 made-up names, and a player could choose each", (code) => {
  const names = allMadeUpNames(code);
  expect(new Set(names).size).toBe(1024);
  const isRefused = (name) => !parseName(name).ok || isOffensive(name) || passesForBot(name);
  expect(names.filter(isRefused)).toEqual([]);
});

test("a made-up name's adjective agrees with its animal", () => {
  expect(LANGUAGE_CODES.flatMap(allMadeUpNames)).toEqual(
    expect.arrayContaining(
      `Swift Fox, Flinker Fuchs, Flinke Eule, Flinkes Reh, Edles Zebra, Lince Astuto, Nutria Astuta,
      Renard rusé, Loutre rusée, Tatu Esperto, Onça Esperta`.split(/,\s+/),
    ),
  );
});

test("of real given names and surnames, in every locale, 2 at most are refused", () => {
  const texts = (part) =>
    typeof part === "string" ? part : Object.values(part ?? {}).flatMap(texts);
  const names = new Set(
    Object.values(allLocales).flatMap(({ person }) =>
      texts([person?.first_name, person?.middle_name, person?.last_name]),
    ),
  );
  expect(names.size).toBeGreaterThan(40_000);
  const refused = [...names].filter((name) => isOffensive(name) || passesForBot(name));
  expect(refused.length, refused.join()).toBeLessThanOrEqual(2);
});

test("the dictionary's slurs are refused as whole words, but for those that are names", () => {
  const accepted = [...SLURS].filter((slur) => !isOffensive(slur) || !isOffensive(`The ${slur} 7`));
  expect(accepted.sort()).toEqual(["goy", "hebe", "hori", "kanaka", "mick", "nance", "nancy"]);
});

test.each(["Perfect bot", "EASY_BOT", "hardbot 2", "Pеrfect b0t"])(
  "%s passes for a bot",
  async (name) => {
    await expect(acceptName(name)).rejects.toMatchObject({ code: "name-reserved" });
  },
);

test.each(LANGUAGE_CODES)("each bot's name in %s is reserved", (code) => {
  const file = new URL(`../../packages/messages/catalogues/${code}/common.json`, import.meta.url);
  const names = JSON.parse(readFileSync(file, "utf8")).botName.match(/(?<=\{)[^{}]+(?=\})/g);
  expect(names).toHaveLength(BOT_LEVELS.length);
  expect(names.filter((name) => !passesForBot(name))).toEqual([]);
});

test("a refusal says which name it means", async () => {
  expect(await acceptName("Richard Botha")).toBe("Richard Botha");
  await expect(acceptName("hitlerfan")).rejects.toThrow('"hitlerfan" may offend');
  await expect(acceptName("a\u202eb", 1)).rejects.toMatchObject({
    code: "name-invisible",
    message: expect.stringMatching(/^Player 2: A name can't/),
  });
});
