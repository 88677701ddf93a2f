declare module "naughty-words" {
  const lists: Readonly<Record<"de" | "es" | "fr" | "pt", readonly string[]>>;
  export default lists;
}
