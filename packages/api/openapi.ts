import { toJsonSchema, type JsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { jsonObject } from "#rules/parse.ts";
import { problemSchema } from "./problem.ts";
import type { Route } from "./route.ts";
import { ROUTES } from "./routes.ts";
import { PATH_PARAMETER } from "./transport.ts";

const SECURITY = {
  required: [{ token: [] }],
  optional: [{}, { token: [] }],
  lenient: [{}, { token: [] }],
  none: [],
};

/** OpenAPI 3.1, made from the schemas that validate the routes. */
export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const { method, path } = route;
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation(name, route) };
  }
  const problem = {
    description: "A refusal or a failure. 429 and 503 carry Retry-After.",
    content: content(problemSchema, "application/problem+json"),
  };
  return {
    openapi: "3.1.0",
    info: { title: "Parlour", version: "1" },
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { problem },
    },
  };
}

function operation(name: string, route: Route): object {
  const { path, summary, token = "required", query, body, reply, status = 200 } = route;
  const inPath = Array.from(path.matchAll(PATH_PARAMETER), ([, parameter]) => ({
    name: parameter,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = Object.entries(query?.entries ?? {}).map(([parameter, schema]) => ({
    name: parameter,
    in: "query",
    required: false,
    schema: jsonSchema(schema),
  }));
  return {
    operationId: name,
    summary,
    security: SECURITY[token],
    parameters: [...inPath, ...inQuery],
    ...(body && { requestBody: { required: true, content: content(body) } }),
    responses: {
      [status]: { description: "Done.", ...(reply && { content: content(reply) }) },
      default: { $ref: "#/components/responses/problem" },
    },
  };
}

function content(schema: GenericSchema, type = "application/json"): object {
  return { [type]: { schema: jsonSchema(schema) } };
}

function jsonSchema(schema: GenericSchema): JsonSchema {
  const converted = toJsonSchema(schema, {
    target: "draft-2020-12",
    ignoreActions: ["readonly"],
    overrideSchema: ({ valibotSchema }) =>
      valibotSchema === jsonObject ? { type: "object" } : undefined,
  });
  delete converted.$schema;
  return converted;
}
