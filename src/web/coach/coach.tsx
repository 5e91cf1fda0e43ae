import "./coach.css";
import type { VNode } from "preact";
import { Tabs } from "../parts/tabs.tsx";
import type { Route } from "../shell/address.ts";
import { BoardsCoach } from "./boards.tsx";
import { HangmanCoach } from "./hangman.tsx";
import { ReviewPage } from "./review.tsx";
import { WordleCoach } from "./wordle.tsx";

const VIEWS = { "": "Wordle", boards: "Boards", review: "Review a game", hangman: "Hangman" };
const PAGES = { boards: BoardsCoach, review: ReviewPage, hangman: HangmanCoach };

export function Coach({ view, params }: Route): VNode {
  const Page = Object.hasOwn(PAGES, view) ? PAGES[view as keyof typeof PAGES] : WordleCoach;
  return (
    <>
      <Tabs screen="coach" current={view} views={VIEWS} />
      <Page params={params} />
    </>
  );
}
