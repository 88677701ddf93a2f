import { createSweepHandler } from "../api/sweeper.ts";
import { servicesFromEnvironment } from "../platform/services.ts";

export const handler = createSweepHandler(servicesFromEnvironment("sweeper"));
