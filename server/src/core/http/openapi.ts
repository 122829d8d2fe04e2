import type { TSchema } from 'typebox';
import { resourceSchemas } from '../list/resource';
import { isBytes } from './bytes';
import { keyHeader, keyPattern, takesKey } from './idempotency';
import { acceptedBody } from './precondition';
import { ProblemDocument } from './Problem';
import { paramSchemas } from './registerRoutes';
import { isOpenToReadOnly, successStatus, type Route } from './route';
import { isArraySchema } from './validation';

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string };
  paths: Record<string, Record<string, object>>;
  webhooks: Record<string, object>;
  components: object;
}

const description = `Sign in with \`POST /auth\`, and send the token as \`Authorization: Bearer\`.

Lists filter on any plain field with \`field=operator:value\`; repeated filters must all hold. \`PUT\` is partial: \
an absent field stays, and \`null\` clears. Times are ISO 8601 in UTC, and money is in cents.`;

const idempotencyKey = {
  name: keyHeader,
  in: 'header',
  description:
    'Sent again within 24 hours with the same key, a request gets its first answer and does nothing',
  schema: { type: 'string', pattern: keyPattern.source },
};

/** `sections` maps each heading of the documentation to its routes. */
export function describeApi(
  sections: Record<string, Route[]>,
  webhooks: OpenApiDocument['webhooks'],
): OpenApiDocument {
  const paths: OpenApiDocument['paths'] = {};
  for (const [tag, routes] of Object.entries(sections)) {
    for (const route of routes)
      (paths[route.path] ??= {})[route.method.toLowerCase()] = operation(route, tag);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Patchbay API', version: '2', description },
    paths,
    webhooks,
    components: {
      schemas: { ...resourceSchemas(), Problem: ProblemDocument },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        operatorToken: { type: 'http', scheme: 'bearer', description: "The operator's token, or a remote's" },
        switchToken: {
          type: 'http',
          scheme: 'bearer',
          description: "PATCHBAY_SWITCH_TOKEN, or a further switch's own",
        },
      },
    },
  };
}

function operation(route: Route, tag: string): object {
  const { summary, access, query, response, refusal } = route;
  const body = acceptedBody(route);
  const problem = { $ref: '#/components/schemas/Problem' };
  const required: readonly string[] = query?.required ?? [];
  return {
    summary,
    tags: [tag],
    security:
      access === 'public'
        ? []
        : [{ [['switch', 'operator'].includes(access) ? `${access}Token` : 'token']: [] }],
    'x-access': access,
    'x-permission': route.permission,
    'x-undoable': route.undoable && true,
    'x-open-to-read-only': isOpenToReadOnly(route),
    parameters: [
      ...Object.entries(paramSchemas(route)).map(([name, schema]) => ({
        name,
        in: 'path',
        required: true,
        schema,
      })),
      ...Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
        name,
        in: 'query',
        ...(required.includes(name) && { required: true }),
        ...(isArraySchema(schema) && { explode: false }),
        schema,
      })),
      ...(takesKey(route) ? [idempotencyKey] : []),
    ],
    requestBody: body && { required: true, content: content(body) },
    responses: {
      [successStatus(route)]: { description: 'Success', content: response && content(response) },
      ...(refusal && {
        422: {
          description: 'A refusal',
          content: { 'application/problem+json': { schema: { anyOf: [refusal, problem] } } },
        },
      }),
      default: {
        description: 'A refusal or failure',
        content: { 'application/problem+json': { schema: problem } },
      },
    },
  };
}

function content(schema: TSchema): object {
  return { [isBytes(schema) ? 'application/octet-stream' : 'application/json']: { schema } };
}
