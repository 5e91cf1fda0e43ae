import Tinypool from "tinypool";
import { type Job, runJob } from "../../solve/wordle/jobs.ts";
import type { Strategy } from "../../solve/wordle/search/position.ts";
import { BranchAndBound } from "../../solve/wordle/search/search.ts";
import { LetterTerms } from "../../solve/wordle/search/terms.ts";

const search = new BranchAndBound(new LetterTerms(Tinypool.workerData));

export default (job: Job): Strategy[] => runJob(search, job);
