import type { VNode } from "preact";
import { CopyButton } from "../parts/copy.tsx";
import { linkTo } from "../shell/router.ts";

/** Some mail and chat programs cut a link that is longer than this. */
const SAFE_LINK_LENGTH = 2000;

interface Props {
  /** The address of the page, at a size. */
  addressAt(size?: "projector"): string;
  readonly projectable?: boolean;
}

/** A link for pupils, with the ways to open it here. */
export function ClassLink({ addressAt, projectable = true }: Props): VNode {
  const link = linkTo(addressAt());
  return (
    <>
      <label class="field">
        <span>The link for your class</span>
        <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {link.length > SAFE_LINK_LENGTH && (
        <small>This link is long. If a program cuts it short, use fewer words or shorter hints.</small>
      )}
      {location.hostname === "127.0.0.1" && (
        <small>This address works on this computer only. For pupils’ own devices, put Wordwright on a website.</small>
      )}
      <div class="row">
        <CopyButton primary label="Copy link" text={link} />
      </div>
      <div class="row">
        <a class="button" href={addressAt()}>
          Play
        </a>
        {projectable && (
          <a class="button" href={addressAt("projector")}>
            Projector
          </a>
        )}
      </div>
    </>
  );
}
