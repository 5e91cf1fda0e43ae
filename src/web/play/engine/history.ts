// The statistics page's work, in a worker.
import { exportHistory, parseHistory } from "../../../games/history/format.ts";
import { planImport } from "../../../games/history/import.ts";
import { computeStatistics, type Statistics } from "../../../games/history/statistics.ts";
import { readBytes } from "../../lists/source.ts";
import { hasUnsaved, history, readAll } from "./storage.ts";

export async function readStatistics(today: string, lang: string): Promise<Statistics> {
  return computeStatistics(await readAll(), today, lang);
}

export async function exportGames(): Promise<Blob> {
  return new Blob([exportHistory(await readAll())], { type: "application/json" });
}

export async function importGames(file: File): Promise<{ readonly report: string[]; readonly unsaved: boolean }> {
  const read = parseHistory(new TextDecoder().decode(await readBytes(file, file.name)), file.name);
  const { changes, report } = planImport(await readAll(), read, file.name);
  await history.add(changes);
  return { report, unsaved: hasUnsaved() };
}
