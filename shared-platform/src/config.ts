// What a remote declares about itself, and what its build makes of that. Read in Node, at build time.
import type { Permission } from '@patchbay/shared-api/rules';
import type { ComponentType } from 'react';
import type { SlotName } from './slots/slotProps';

/** Staff are staff whatever their role in the team. */
export type Role = 'staff' | 'enduser';

/** A file of the remote, which must export something of its own name: `./src/list/DevicesPage.tsx`. */
type ModulePath = `./src/${string}.tsx`;

/** What a page or a contribution offers follows from the permissions of the operations that it calls. */
export interface Needs {
  /** Without it a page is closed, the entries that lead to it are hidden, and a contribution is left out. */
  needs?: Permission;
  /** Without it the forms and the `writes` controls of a component are disabled. `Writes` names another for a part. */
  edits?: Permission;
}

export interface RouteDeclaration<Module = ModulePath, Query = DeclaredQuery> extends Needs {
  /** As in react-router: `/devices/:filter?`. Among all remotes, the most specific route wins. */
  path: string;
  role: Role;
  module: Module;
  /** `focused` leaves the navigation out, for a task such as a wizard. */
  layout?: 'focused';
  /** The page shows all customers, which the Viewing banner then says. */
  showsEveryone?: true;
  /**
   * What the page asks for when its address has no parameters, such as a list's first page. A browser that opens the
   * portal there asks for these while the code loads.
   */
  queries?: Query[];
}

/** What a query of `shared-api` returns: `listDevices(firstPage)`. */
export interface DeclaredQuery {
  queryKey: readonly unknown[];
  meta: { reads: readonly string[] };
}

export interface ReleasedQuery {
  path: string;
  params: object;
  reads: readonly string[];
}

/** The parameters with which `useList` opens a list that sets none of its own. */
export const firstPage = { page: 1, limit: 20, sort: '-created_at' };

export interface NavigationDeclaration<Label = string, Icon = ComponentType> {
  /** A key of the remote's locale file. */
  label: Label;
  icon: Icon;
  to: string;
  role: Role;
  /** The key of the group that it comes under, which any remote may declare. Without one, `manage`. */
  group?: string;
  /** Entries of all remotes are sorted by this. Leave gaps. */
  order: number;
  /** Keeps it in sight on a phone, where a row of links has room for four. */
  pinned?: true;
  /** Further path prefixes under which the entry shows as current. */
  alsoAt?: string[];
  /** Hides it from a business's users, and leaves it to the account's holder. */
  holderOnly?: true;
  /** Shows it only while a customer is being viewed: any, or one of that type. */
  whileViewing?: 'customer' | 'business' | 'personal';
  /** Where it leads instead while a customer is being viewed: the same list, narrowed to them. */
  forCustomer?: string;
}

/** A heading of the staff's navigation. `mf-admin` declares `control`, `manage`, `business` and `sales`. */
export interface GroupDeclaration<Label = string> {
  key: string;
  /** A key of the remote's locale file. */
  label: Label;
  /** Groups of all remotes are sorted by this. Leave gaps. */
  order: number;
}

export interface SlotDeclaration<Module = ModulePath, Label = string> extends Needs {
  slot: SlotName;
  /** A component renders in the shell's React tree. A parcel has a root of its own, in any framework. */
  kind: 'component' | 'parcel';
  module: Module;
  /** Leaves it out for everyone else, who then load none of its code. */
  role?: Role;
  order?: number;
  /** For a slot of tabs: its name in the address, and a key of the remote's locale file. */
  tab?: { key: string; label: Label };
}

export interface RemoteConfig {
  routes: RouteDeclaration[];
  groups?: GroupDeclaration[];
  navigation: NavigationDeclaration[];
  slots: SlotDeclaration[];
}

export function defineRemote(config: RemoteConfig): RemoteConfig {
  return config;
}

/** A built remote, as its `release.json` and the registry describe it. */
export interface Release {
  format: 1;
  name: string;
  /** `<package version>-<content hash>`. Its files are under `/remotes/<name>/<version>/`. */
  version: string;
  /** The versions of this package that it can run on. */
  contract: string;
  /** The file that holds its Module Federation container, and the global that this file sets. */
  entry: { file: string; global: string };
  routes: RouteDeclaration<string, ReleasedQuery>[];
  /** Labels are by language and icons are SVG, so that showing an entry loads none of the remote's code. */
  navigation: NavigationDeclaration<Record<string, string>, string>[];
  groups?: GroupDeclaration<Record<string, string>>[];
  slots: SlotDeclaration<string, Record<string, string>>[];
  /** What to preload for each module: its own files, and the shell's lazy chunks that it needs. */
  modules: Record<string, { files: string[]; shellChunks: string[] }>;
  uses: { shared: Record<string, string[]>; slots: string[]; operations: string[] };
  /** Each file's hash, in the form that Subresource Integrity takes. */
  files: Record<string, string>;
}

export interface LiveRelease extends Release {
  /** The folder of its files, with a closing slash, if that is not under `/remotes/`. */
  url?: string;
  /** What a browser falls back to when this one fails to load. */
  previous?: LiveRelease;
  /** Set on a canary: the share of users who get it. The rest get `previous`. */
  percent?: number;
  /** The marks of the resellers for whom it has been withdrawn, who also get `previous`. */
  withdrawn_for?: number[];
}

export interface Registry {
  remotes: LiveRelease[];
  /** Where API calls go, if not to the page's own origin. */
  api_url?: string;
  /** Set when the data is a sample and the carrier is simulated. */
  demo?: boolean;
}
