export default {
  compilerOptions: {
    runes: true,
    fragments: "tree",
    discloseVersion: false,
    // This class is on nearly every element, so its length shows in the script's size.
    cssHash: ({ hash, filename }) => `s${hash(filename)}`,
  },
};
