// A made-up name is a mood and a creature. In a catalogue, `creatures` has a list for each gender,
// parted by " / ", and a mood has a form for each gender, as in `astuto/astuta`, or one for all.
import type { Language } from "#api/languages.ts";
import * as words from "#text/each/made-up-names";

const made = new Map<Language, readonly string[]>();

export function allMadeUpNames(language: Language): readonly string[] {
  const names = made.get(language) ?? combined(language);
  made.set(language, names);
  return names;
}

function combined(language: Language): string[] {
  const genders = words.creatures[language]().split(" / ");
  const moods = words.moods[language]().split(" ");
  return moods.flatMap((forms) =>
    genders.flatMap((creatures, gender) => {
      const mood = forms.split("/")[gender] ?? forms;
      return creatures.split(" ").map((creature) => words.name[language]({ mood, creature }));
    }),
  );
}
