declare module '*?raw' {
  const source: string;
  export default source;
}

interface ImportMeta {
  /** Vite's. */
  glob<Module>(
    pattern: string,
    options: { query: string; import: string; eager: true },
  ): Record<string, Module>;
}
