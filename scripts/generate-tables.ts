// Writes the French and Spanish words and the engines' tables as modules.
import { buildWordLists } from "./adagrams/languages/build-word-lists.ts";
import { compileSolver } from "./connect-four/compile-solver.ts";
import { embedBook } from "./connect-four/embed-book.ts";
import { embedStrategies } from "./mastermind/embed-strategies.ts";
import { embedTables } from "./yahtzee/embed-tables.ts";

compileSolver();
embedBook();
buildWordLists();
embedTables();
embedStrategies();
