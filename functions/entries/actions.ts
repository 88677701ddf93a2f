import { actionHandlers } from "../api/actions.ts";
import { createHttpHandler } from "../api/router.ts";
import { servicesFromEnvironment } from "../platform/services.ts";

export const handler = createHttpHandler(servicesFromEnvironment("actions"), actionHandlers);
