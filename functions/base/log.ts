type Fields = Readonly<Record<string, unknown>>;

/** One JSON object a line. Never pass a token, a seed, an address or a match's id. */
export interface Log {
  info(message: string, fields?: Fields): void;
  error(message: string, error: unknown): void;
  /** A log that adds these fields to every line. */
  with(fields: Fields): Log;
}

export type LogLine = Fields & { readonly level: "INFO" | "ERROR"; readonly message: string };

export function createLog(write: (line: LogLine) => void, common: Fields = {}): Log {
  return {
    info: (message, fields) => write({ level: "INFO", message, ...common, ...fields }),
    error: (message, error) =>
      write({ level: "ERROR", message, ...common, error: describe(error) }),
    with: (fields) => createLog(write, { ...common, ...fields }),
  };
}

function describe(error: unknown): Fields {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  return { name, message, stack, ...(cause !== undefined && { cause: describe(cause) }) };
}
