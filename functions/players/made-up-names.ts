// The words of made-up names. They are model-made, and leave out each language's insulting animals.
// A party's readers must agree on a name, so a list keeps its order.
import type { Language } from "#api/languages.ts";

interface Words {
  /** Each in its form for each gender, as in `astuto/astuta`, or in one form for all. */
  readonly moods: string;
  /** A list for each gender. */
  readonly creatures: readonly string[];
  readonly isMoodFirst: boolean;
}

const ENGLISH: Words = {
  moods: `Amber Bold Breezy Bright Calm Cheery Clever Cosy Dapper Eager Gentle Golden Hardy Jolly
    Keen Kind Lively Lucky Mellow Merry Nimble Noble Plucky Quiet Rosy Sharp Snug Spry Steady Sunny
    Swift Witty`,
  creatures: [
    `Badger Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibis Koala Lark
    Lemur Lynx Magpie Marten Moose Newt Otter Owl Panda Pelican Puffin Raven Robin Seal Stoat Walrus
    Wren`,
  ],
  isMoodFirst: true,
};

const GERMAN: Words = {
  moods: `Bunt Clever Edl Eifrig Emsig Fein Findig Fix Fleißig Flink Flott Freundlich Fröhlich Froh
    Golden Heiter Keck Klug Kühn Lustig Munter Mutig Pfiffig Ruhig Sanft Schlau Schnell Sonnig Stark
    Tapfer Treu Witzig`.replace(/\S+/g, "$&er/$&e/$&es"),
  creatures: [
    `Adler Biber Dachs Delfin Elch Falke Fink Fuchs Gecko Hase Igel Koala Kranich Luchs Otter Panda
    Pelikan Pinguin Rabe`,
    "Amsel Biene Eule Giraffe Lerche Libelle Robbe Schwalbe",
    "Alpaka Känguru Lama Reh Zebra",
  ],
  isMoodFirst: true,
};

const SPANISH: Words = {
  moods: `Ágil Alegre Amable Astuto/Astuta Atento/Atenta Audaz Brillante Capaz Cordial Cortés
    Curioso/Curiosa Dorado/Dorada Elegante Feliz Fiel Firme Fuerte Genial Gentil Hábil
    Ingenioso/Ingeniosa Jovial Leal Noble Paciente Risueño/Risueña Sabio/Sabia Sagaz Sereno/Serena
    Tenaz Valiente Veloz`,
  creatures: [
    `Alce Bisonte Búho Canguro Castor Cisne Colibrí Delfín Erizo Halcón Jaguar Koala Lémur Lince
    Panda Pelícano Pingüino Puma Tejón Tucán`,
    "Abeja Águila Alondra Alpaca Ardilla Cebra Garza Gaviota Jirafa Liebre Nutria Pantera",
  ],
  isMoodFirst: false,
};

const FRENCH: Words = {
  moods: `adroit/adroite agile aimable alerte astucieux/astucieuse attentif/attentive
    audacieux/audacieuse brave calme curieux/curieuse discret/discrète doré/dorée drôle
    élégant/élégante espiègle fidèle futé/futée habile hardi/hardie intrépide jovial/joviale
    joyeux/joyeuse loyal/loyale paisible patient/patiente rapide rêveur/rêveuse rieur/rieuse
    rusé/rusée sage serein/sereine vaillant/vaillante`,
  creatures: [
    `Aigle Bison Castor Colibri Cygne Dauphin Écureuil Faucon Gecko Hérisson Héron Hibou Koala Lièvre
    Lynx Panda Pélican Pinson Renard Toucan`,
    "Abeille Alouette Cigale Cigogne Girafe Hermine Libellule Loutre Marmotte Mésange Otarie Tortue",
  ],
  isMoodFirst: false,
};

const PORTUGUESE: Words = {
  moods: `Ágil Alegre Amável Animado/Animada Astuto/Astuta Atento/Atenta Audaz Brilhante Calmo/Calma
    Contente Cordial Curioso/Curiosa Dourado/Dourada Elegante Esperto/Esperta Feliz Fiel Firme Forte
    Genial Gentil Leal Nobre Paciente Radiante Risonho/Risonha Sábio/Sábia Sagaz Sereno/Serena
    Sortudo/Sortuda Valente Veloz`,
  creatures: [
    `Bisão Canário Canguru Castor Cisne Coala Esquilo Falcão Golfinho Leão Lêmure Lince Ouriço Panda
    Pelicano Pinguim Quati Sabiá Tatu Tigre`,
    "Abelha Águia Andorinha Arara Capivara Coruja Gaivota Garça Girafa Lebre Lontra Onça",
  ],
  isMoodFirst: false,
};

/** A language that is not here has the English names. */
const WORDS: Readonly<Record<string, Words>> = {
  de: GERMAN,
  es: SPANISH,
  fr: FRENCH,
  pt: PORTUGUESE,
};

const made = new Map<Words, readonly string[]>();

export function allMadeUpNames(language: Language): readonly string[] {
  const words = WORDS[language] ?? ENGLISH;
  const names = made.get(words) ?? combined(words);
  made.set(words, names);
  return names;
}

function combined({ moods, creatures, isMoodFirst }: Words): string[] {
  return moods.split(/\s+/).flatMap((forms) =>
    creatures.flatMap((list, gender) => {
      const mood = forms.split("/")[gender] ?? forms;
      return list
        .split(/\s+/)
        .map((creature) => (isMoodFirst ? `${mood} ${creature}` : `${creature} ${mood}`));
    }),
  );
}
