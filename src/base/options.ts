// Checks what a program passes to the library, so that a mistake gets a message that names the option.
import * as v from "valibot";
import { WordwrightError } from "./errors.ts";
import { listed } from "./phrases.ts";

// Each schema's message completes the sentence "The option x must be …".
export const text = v.string("a string");
export const flag = v.boolean("true or false");
export const strings = rule<readonly string[]>(
  "an array of strings",
  (value) => Array.isArray(value) && value.every((item) => typeof item === "string"),
);

export function rule<Value>(expected: string, test: (value: unknown) => boolean): v.GenericSchema<Value> {
  return v.custom<Value>(test, expected);
}

export function callback<Callback>(): v.GenericSchema<Callback> {
  return rule("a function", (value) => typeof value === "function");
}

export function wholeNumber(least: number): v.GenericSchema<number> {
  return rule(`a whole number of ${least} or more`, (value) => Number.isSafeInteger(value) && Number(value) >= least);
}

/** A whole number, or `Infinity` for no limit. */
export function limit(least: number): v.GenericSchema<number> {
  const finite = wholeNumber(least);
  return rule(`a whole number of ${least} or more`, (value) => value === Infinity || v.is(finite, value));
}

export function oneOf<const Choice extends string | number>(choices: readonly Choice[]): v.GenericSchema<Choice> {
  return v.picklist(choices, listed(choices.map(String), "or"));
}

export function iterable<Item>(expected: string): v.GenericSchema<Iterable<Item>> {
  return rule(expected, (value) => typeof value === "object" && value !== null && Symbol.iterator in value);
}

/** A schema for each option of a call. */
export type OptionSchemas<Options> = { readonly [Name in keyof Options]-?: v.GenericSchema<unknown, unknown> };

/** Throws unless `options` is an object of known and valid options, among them the `required` ones. */
export function checkOptions<Options extends object>(
  call: string,
  options: Options,
  schemas: OptionSchemas<NoInfer<Options>>,
  required: readonly (keyof Options & string)[] = [],
): Options {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw badOption(`${call} takes an object of options, not ${describe(options)}. ${describeKnown(schemas)}`);
  }
  for (const name of Object.keys(options) as (keyof Options & string)[]) {
    if (!Object.hasOwn(schemas, name)) throw badOption(`${call} has no option "${name}". ${describeKnown(schemas)}`);
    if (options[name] !== undefined) checkValue(`The option "${name}" of ${call}`, options[name], schemas[name]);
  }
  const missing = required.find((name) => options[name] === undefined);
  if (missing) throw badOption(`${call} needs the option "${missing}".`);
  return options;
}

/** Throws unless `value` fits `schema`. `subject` starts the message, as in "The query". */
export function checkValue<Value>(subject: string, value: Value, schema: v.GenericSchema<unknown, unknown>): Value {
  const { issues } = v.safeParse(schema, value, { abortEarly: true });
  if (issues) throw badOption(`${subject} must be ${issues[0].message}, not ${describe(value)}.`);
  return value;
}

function describeKnown(schemas: object): string {
  return `It takes ${listed(Object.keys(schemas).sort())}.`;
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "this array" : `this ${value.constructor?.name ?? "object"}`;
}

function badOption(message: string): WordwrightError {
  return new WordwrightError("bad-option", message);
}
