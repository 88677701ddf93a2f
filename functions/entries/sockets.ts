import { createSocketHandler } from "../api/sockets.ts";
import { servicesFromEnvironment } from "../platform/services.ts";

export const handler = createSocketHandler(servicesFromEnvironment("sockets"));
