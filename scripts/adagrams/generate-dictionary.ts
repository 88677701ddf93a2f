// Writes the English words and their meanings as modules.
import { buildDictionary } from "./build-dictionary.ts";

buildDictionary();
