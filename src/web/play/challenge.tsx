import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { makeChallenge } from "../../games/wordle/challenge.ts";
import { Letters } from "../../words/letters.ts";
import { LanguageSelect } from "../lists/source-form.tsx";
import { CopyButton } from "../parts/copy.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { InlineForm, TextField } from "../parts/fields.tsx";
import { Failure } from "../parts/notice.tsx";
import { makeAddress } from "../shell/address.ts";
import { language } from "../shell/language.ts";
import { go, isLocalOnly, linkTo } from "../shell/router.ts";
import { useTask } from "../workers/use-task.ts";

/** The way to set a word for a friend, and to play a code that came without its link. */
export function ChallengeLink(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <p>
        <button type="button" class="link" onClick={() => setOpen(true)}>
          Challenge a friend
        </button>
      </p>
      {open && <ChallengeDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function ChallengeDialog({ onClose }: { onClose(): void }): VNode {
  const [typed, setTyped] = useState("");
  const [word, setWord] = useState<string>();
  const [lang, setLang] = useState(language.value);
  const [received, setReceived] = useState("");
  const code = useTask(async () => (word === undefined ? word : makeChallenge(word, new Letters(lang))), [word, lang]);
  const address = (of: string): string => makeAddress("play", "challenge", { code: of });

  function play(): void {
    if (!received.trim()) return;
    go(address(received.trim()));
    onClose();
  }

  return (
    <Dialog title="Challenge a friend" onClose={onClose}>
      <InlineForm action="Make a link" onSubmit={() => setWord(typed)}>
        <TextField label="A word of 4 to 7 letters" value={typed} onChange={setTyped} />
      </InlineForm>
      <LanguageSelect value={lang} onChange={setLang} />
      {word === typed && <Failure of={code} />}
      {word === typed && code.result && (
        <>
          <p role="status">
            This link does not give the word away:{" "}
            <a href={address(code.result)} onClick={onClose}>
              {linkTo(address(code.result))}
            </a>
          </p>
          {isLocalOnly && (
            <small>
              This address works on this computer only. A friend who has Wordwright can enter the code {code.result}.
            </small>
          )}
          <div class="row">
            <CopyButton primary label="Copy link" text={linkTo(address(code.result))} />
          </div>
        </>
      )}
      <hr />
      <InlineForm action="Play" onSubmit={play}>
        <TextField label="Were you sent a code?" value={received} onChange={setReceived} />
      </InlineForm>
    </Dialog>
  );
}
