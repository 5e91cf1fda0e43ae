import { Mark } from "../../games/marks.ts";
import type { Style } from "../output.ts";

/** How each mark looks. The brackets tell the marks apart where colour cannot. */
export const MARK_STYLES: Readonly<Record<Mark, { brackets: string; tile: Style; ink: Style }>> = {
  [Mark.Exact]: { brackets: "[]", tile: ["black", "bgGreen"], ink: "green" },
  [Mark.Misplaced]: { brackets: "()", tile: ["black", "bgYellow"], ink: "yellow" },
  [Mark.Absent]: { brackets: "  ", tile: ["whiteBright", "bgGray"], ink: "gray" },
};
