import { workerData } from "node:worker_threads";
import { type Job, runJob, type Spelling } from "../../solve/crew.ts";
import type { Plan } from "../../solve/search/position.ts";
import { Search } from "../../solve/search/search.ts";
import { Terms } from "../../solve/search/terms.ts";

// Tinypool puts its own data first.
const { codes, length }: Spelling = workerData[1];
const search = new Search(new Terms(codes, length));

export default (job: Job): Plan[] => runJob(search, job);
