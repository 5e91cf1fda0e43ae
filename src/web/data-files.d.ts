/** The word data that the build ships, which vite.config.ts fills in. An optional file is not precached. */
declare const DATA_FILES: Record<string, { readonly file: string; readonly bytes: number; readonly optional: boolean }>;
