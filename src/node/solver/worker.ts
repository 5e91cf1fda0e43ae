import Tinypool from "tinypool";
import { type Job, runJob } from "../../solve/crew.ts";
import type { Plan } from "../../solve/search/position.ts";
import { Search } from "../../solve/search/search.ts";
import { Terms } from "../../solve/search/terms.ts";

const search = new Search(new Terms(Tinypool.workerData));

export default (job: Job): Plan[] => runJob(search, job);
