import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useId } from "preact/hooks";
import { capitalise } from "../../base/phrases.ts";

/** Phones would otherwise correct, capitalise and complete what is not meant to be a word. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: false } as const;

interface TextProps
  extends Pick<InputHTMLAttributes, "placeholder" | "maxLength" | "aria-invalid" | "aria-describedby"> {
  readonly label: string;
  readonly value: string | undefined;
  readonly large?: boolean;
  onChange(value: string): void;
}

export function TextField({ label, value = "", large, onChange, ...rest }: TextProps): VNode {
  return (
    <label class={large ? "field large" : "field"}>
      <span>{label}</span>
      <input
        type="text"
        maxLength={2000}
        {...VERBATIM}
        {...rest}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, name: string])[];
  onChange(value: Value): void;
}

/** Options that are named by their own values, with a capital. */
export function named<Value extends string | number>(values: readonly Value[]): [Value, string][] {
  return values.map((value) => [value, capitalise(String(value))]);
}

export function Select<const Value extends string | number>(props: ChoiceProps<Value>): VNode {
  const { label, value, options, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}>
        {options.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few options, all in view. */
export function Choice<const Value extends string | number>(props: ChoiceProps<Value> & { note?: string }): VNode {
  const { label, value, options, onChange, note } = props;
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([each, name]) => (
          <label key={each}>
            <input type="radio" name={group} checked={each === value} onChange={() => onChange(each)} />
            {name}
          </label>
        ))}
      </div>
      {note && <small>{note}</small>}
    </fieldset>
  );
}

interface CheckProps {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function Check({ label, note, checked, onChange }: CheckProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label} {note && <small>{note}</small>}
      </span>
    </label>
  );
}

export function FileButton(props: { label: string; multiple?: boolean; onFiles(files: File[]): void }): VNode {
  return (
    <label class="button">
      {props.label}
      <input
        type="file"
        class="unseen"
        multiple={props.multiple}
        onChange={({ currentTarget }) => {
          props.onFiles([...(currentTarget.files ?? [])]);
          // Choosing the same file again must count as a change.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** One field and its button. */
export function InlineForm(props: { action: string; onSubmit(): void; children: ComponentChildren }): VNode {
  return (
    <form
      class="inline-form"
      onSubmit={(event) => {
        event.preventDefault();
        // With nothing typed, the button would seem dead.
        const field = event.currentTarget.querySelector("input");
        if (!field?.value.trim()) field?.focus();
        props.onSubmit();
      }}
    >
      {props.children}
      <button type="submit">{props.action}</button>
    </form>
  );
}
