import Tinypool from "tinypool";
import { type Job, runJob, type Spelling } from "../../solve/crew.ts";
import type { Plan } from "../../solve/search/position.ts";
import { Search } from "../../solve/search/search.ts";
import { Terms } from "../../solve/search/terms.ts";

const { codes, length }: Spelling = Tinypool.workerData;
const search = new Search(new Terms(codes, length));

export default (job: Job): Plan[] => runJob(search, job);
