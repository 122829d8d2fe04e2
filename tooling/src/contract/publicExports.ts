import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from '@patchbay/kit/project/manifest';
import { sharedModules } from '@patchbay/kit/webpack/sharedModules';
import ts from 'typescript';
import { workspaceRoot } from '../workspace';

/** The names in each part of the contract. */
export type Contract = Record<string, string[]>;

export const recordFile = join(workspaceRoot, 'tooling/contract.generated.json');

const packages = ['shared-platform', 'shared-ui'];

/** What the source offers now: each entry point's values and types, the slots, and what the shell hands over. */
export function currentContract(): Contract {
  const entryPoints = packages.flatMap((name) => {
    const { exports = {} } = readManifest(join(workspaceRoot, name));
    return Object.entries(exports).map(([path, file]) => ({
      module: `@patchbay/${name}${path.slice(1)}`,
      file: join(workspaceRoot, name, file),
    }));
  });
  const { ModuleKind, ModuleResolutionKind, JsxEmit } = ts;
  const options = {
    module: ModuleKind.ESNext,
    moduleResolution: ModuleResolutionKind.Bundler,
    jsx: JsxEmit.Preserve,
  };
  // Only names are wanted, so other people's packages are left unread.
  const host = ts.createCompilerHost(options);
  host.fileExists = (file) => !file.includes('node_modules') && ts.sys.fileExists(file);
  const program = ts.createProgram(
    entryPoints.map(({ file }) => file),
    { ...options, noLib: true, types: [] },
    host,
  );
  const checker = program.getTypeChecker();

  const exportsOf = (file: string): ts.Symbol[] => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    return module ? checker.getExportsOfModule(module) : [];
  };
  const namesOf = (symbols: ts.Symbol[]): string[] => symbols.map(({ name }) => name).sort();
  const membersOf = (name: string): string[] => {
    const symbol = entryPoints.flatMap(({ file }) => exportsOf(file)).find((each) => each.name === name);
    const declared = symbol && checker.getAliasedSymbol(symbol);
    if (!declared) return [];
    const isValue = declared.valueDeclaration !== undefined;
    const type = isValue ? checker.getTypeOfSymbol(declared) : checker.getDeclaredTypeOfSymbol(declared);
    return namesOf(type.getProperties());
  };

  return {
    ...Object.fromEntries(entryPoints.map(({ module, file }) => [module, namesOf(exportsOf(file))])),
    slots: membersOf('SlotProps'),
    paths: membersOf('paths'),
    ...Object.fromEntries(
      Object.entries(sharedModules).map(([module, { exports }]) => [`shared: ${module}`, exports.toSorted()]),
    ),
  };
}

export function recordedContract(): Contract {
  return JSON.parse(readFileSync(recordFile, 'utf8'));
}

/** What `earlier` has and `later` lacks. */
export function removedNames(earlier: Contract, later: Contract): string[] {
  return Object.entries(earlier).flatMap(([part, names]) =>
    names.filter((name) => !later[part]?.includes(name)).map((name) => `${name} (${part})`),
  );
}
