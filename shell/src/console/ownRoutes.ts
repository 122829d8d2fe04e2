// The shell's build reads this file in Node, to tell the server which routes no remote may take.
import type { RouteDeclaration } from '@patchbay/shared-platform/config';

export const ownRoutes = {
  preview: { path: '/remote-preview', role: 'staff' },
} satisfies Record<string, Pick<RouteDeclaration, 'path' | 'role'>>;
