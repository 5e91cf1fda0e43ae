import type { VNode } from "preact";
import { BUILT_IN_LANGUAGES, packOf } from "../../languages/packs.ts";
import { language } from "./language.ts";
import { useStore } from "./store.ts";

/** The language of the words. A narrow screen has room only for its code, so the menu lies unseen over a label. */
export function LanguageChoice(): VNode {
  const chosen = useStore(language);
  return (
    <div class="language">
      <span aria-hidden="true">
        <span class="language-name">{packOf(chosen).name} words</span>
        <span class="language-code">{chosen.toUpperCase()}</span>
      </span>
      <select
        aria-label="Language of the words"
        value={chosen}
        onChange={(event) => language.set(event.currentTarget.value)}
      >
        {BUILT_IN_LANGUAGES.map((lang) => (
          <option key={lang} value={lang}>
            {packOf(lang).name}
          </option>
        ))}
      </select>
    </div>
  );
}
