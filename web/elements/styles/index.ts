import { base } from "../kit/base-styles.ts";
import { tokens } from "../kit/tokens.ts";
import { confetti } from "./confetti.ts";
import { layout } from "./layout.ts";
import { panels } from "./panels.ts";

export const elementStyles = [tokens, base, layout, panels, confetti];
