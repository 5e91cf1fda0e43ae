// Speaks with the device's own voices. Some browsers also offer online ones, which would send the words away.
import { useLayoutEffect, useState } from "preact/hooks";

/** A little slower than speech, as a teacher dictates. */
const RATE = 0.85;
/** A browser lists its voices some time after the page has loaded, and says nothing if it has none. */
const VOICES_WAIT_MS = 1000;

function findLocalVoice(lang: string): SpeechSynthesisVoice | undefined {
  const codeOf = (tag: string): string => tag.toLowerCase().replace("_", "-");
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && codeOf(voice.lang).split("-")[0] === codeOf(lang).split("-")[0],
  );
  const inRegion = (tag: string): SpeechSynthesisVoice[] =>
    voices.filter((voice) => codeOf(voice.lang) === codeOf(tag));
  const nearest = [inRegion(lang), inRegion(navigator.language), voices].find(({ length }) => length > 0) ?? [];
  return nearest.find((voice) => voice.default) ?? nearest[0];
}

/** The device's voice for a language: `null` if it has none, and `undefined` until that is known. */
export function useLocalVoice(lang: string): SpeechSynthesisVoice | null | undefined {
  const [voice, setVoice] = useState<SpeechSynthesisVoice | null>();
  useLayoutEffect(() => {
    const look = (): void => setVoice((old) => old ?? findLocalVoice(lang) ?? old);
    const timer = setTimeout(() => setVoice((old) => old ?? null), VOICES_WAIT_MS);
    look();
    globalThis.speechSynthesis?.addEventListener("voiceschanged", look);
    return () => {
      clearTimeout(timer);
      globalThis.speechSynthesis?.removeEventListener("voiceschanged", look);
      globalThis.speechSynthesis?.cancel();
    };
  }, [lang]);
  return voice;
}

export function speak(text: string, voice: SpeechSynthesisVoice): void {
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE }));
}
