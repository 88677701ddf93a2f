/** For a page that links to the API's description. */
export const ROUTES = { openApi: { path: "/api/openapi.json" } } as const;
