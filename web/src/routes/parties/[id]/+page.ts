export { entries } from "#web/platform/addresses/any-id.ts";
