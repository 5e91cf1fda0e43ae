import Tinypool from "tinypool";
import { type Job, runJob } from "../../solve/wordle/jobs.ts";
import type { Plan } from "../../solve/wordle/search/position.ts";
import { Search } from "../../solve/wordle/search/search.ts";
import { Terms } from "../../solve/wordle/search/terms.ts";

const search = new Search(new Terms(Tinypool.workerData));

export default (job: Job): Plan[] => runJob(search, job);
