declare module '*.woff2' {
  const url: string;
  export default url;
}

/** Written at build time from the list in `kit/src/webpack/sharedModules.ts`. */
declare module 'virtual:shared-modules' {
  export const sharedModules: Record<string, () => Promise<object>>;
}
