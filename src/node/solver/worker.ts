import Tinypool from "tinypool";
import { type Job, type JobResult, runJob } from "../../solve/wordle/jobs.ts";
import { BranchAndBound } from "../../solve/wordle/search/search.ts";

const search = new BranchAndBound(Tinypool.workerData);

export default (job: Job): JobResult => runJob(search, job);
