export { entriesByGame as entries } from "#web/platform/addresses/any-id.ts";
