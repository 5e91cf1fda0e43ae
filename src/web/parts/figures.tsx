import type { VNode } from "preact";

/** A few large numbers, each with its name. */
export function Figures({ of }: { of: Readonly<Record<string, string | number>> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
