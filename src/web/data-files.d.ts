/** The word data that the build ships, which vite.config.ts fills in. */
declare const DATA_FILES: Record<
  import("../english/data.ts").DataName,
  { readonly file: string; readonly bytes: number }
>;
