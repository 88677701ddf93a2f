/** The games that storage would not take, being blocked or full. They end with the page. */
export const unsaved = $state({ ids: [] as readonly string[] });
