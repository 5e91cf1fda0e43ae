// The built-in data, under a name for each use. Here they are all one source. For browsers, scripts/data-files.ts
// replaces this module by one in which each name imports only its own files, so that a bundler can drop the rest.
export {
  data as allData,
  data as dailyData,
  data as gameData,
  data as hangmanData,
  data as lexiconData,
  data as solverData,
  data as wordleData,
} from "#data";
