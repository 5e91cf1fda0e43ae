import "./shell.css";
import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { lazyPage } from "../parts/lazy.tsx";
import { Notice } from "../parts/notice.tsx";
import { openTab } from "../parts/tabs.tsx";
import { Play } from "../play/play.tsx";
import { makeAddress, SCREENS } from "./address.ts";
import { Footer } from "./footer.tsx";
import { language } from "./language.ts";
import { LanguageChoice } from "./language-choice.tsx";
import { lastAddress, route } from "./router.ts";
import { storageFailed, useStore } from "./store.ts";

/** Only the first screen is in the first download. */
const PAGES = {
  find: { title: "Find", Page: lazyPage(async () => (await import("../find/find.tsx")).Find) },
  play: { title: "Play", Page: Play },
  coach: { title: "Coach", Page: lazyPage(async () => (await import("../coach/coach.tsx")).Coach) },
  classroom: { title: "Classroom", Page: lazyPage(async () => (await import("../classroom/classroom.tsx")).Classroom) },
};

/** Each part has a title of its own, to be told apart among the browser's tabs and in its history. */
function setTitle(): void {
  document.title = [openTab.value, PAGES[route.value.screen].title, "Wordwright"].filter(Boolean).join(" · ");
}

openTab.subscribe(setTitle);

export function App(): VNode {
  const now = useStore(route);
  const unsaved = useStore(storageFailed);
  const lang = useStore(language);
  const [crash, recover] = useErrorBoundary();
  const main = useRef<HTMLElement>(null);
  const isFirstPage = useRef(true);
  const { Page } = PAGES[now.screen];

  useLayoutEffect(() => {
    setTitle();
    recover();
    // A new page starts at its top, for the eye and for a screen reader. The first is there already.
    if (isFirstPage.current) return;
    // Both force a layout, which is cheaper as part of the frame.
    requestAnimationFrame(() => {
      scrollTo(0, 0);
      if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    });
  }, [now.screen, now.view]);
  useLayoutEffect(() => {
    isFirstPage.current = false;
  }, []);

  return (
    <>
      <header class="masthead">
        <a class="wordmark" href={makeAddress("play")} aria-label="Wordwright">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Wordwright</span>
        </a>
        <nav aria-label="Screens">
          {SCREENS.map((screen) => (
            <a
              key={screen}
              href={screen === now.screen ? makeAddress(screen) : lastAddress(screen)}
              aria-current={screen === now.screen ? "page" : undefined}
            >
              {PAGES[screen].title}
            </a>
          ))}
        </nav>
        <LanguageChoice />
      </header>
      <main ref={main} tabIndex={-1}>
        {crash ? <Notice>Something went wrong on this page. Reload it to go on.</Notice> : <Page key={lang} {...now} />}
        {unsaved && (
          <Notice>
            This browser is not letting Wordwright save. Everything still works, but games and lists last only until you
            close this tab. Statistics can be exported.
          </Notice>
        )}
      </main>
      <Footer />
    </>
  );
}
