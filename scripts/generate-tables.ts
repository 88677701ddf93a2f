// Writes the word lists and the engines' tables as modules.
import { buildDictionary } from "./adagrams/build-dictionary.ts";
import { buildWordLists } from "./adagrams/languages/build-word-lists.ts";
import { compileSolver } from "./connect-four/compile-solver.ts";
import { embedBook } from "./connect-four/embed-book.ts";
import { embedStrategies } from "./mastermind/embed-strategies.ts";
import { embedTables } from "./yahtzee/embed-tables.ts";

await compileSolver();
embedBook();
buildDictionary();
buildWordLists();
embedTables();
embedStrategies();
