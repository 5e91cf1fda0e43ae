import "./coach.css";
import type { VNode } from "preact";
import { Tabs } from "../parts/tabs.tsx";
import type { Route } from "../shell/address.ts";
import { HangmanCoach } from "./hangman.tsx";
import { ReviewPage } from "./review.tsx";
import { WordleCoach } from "./wordle.tsx";

const VIEWS = { "": "Wordle", review: "Review a game", hangman: "Hangman" };

export function Coach({ view, params }: Route): VNode {
  const Page = view === "review" ? ReviewPage : view === "hangman" ? HangmanCoach : WordleCoach;
  return (
    <>
      <Tabs screen="coach" current={view} views={VIEWS} />
      <Page params={params} />
    </>
  );
}
