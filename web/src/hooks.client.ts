import type { HandleClientError } from "@sveltejs/kit";

/** The error page goes by the message, to tell a lost connection from a fault, and logs a fault. */
export const handleError: HandleClientError = ({ error, message }) => ({
  message: error instanceof Error ? error.message : message,
});
