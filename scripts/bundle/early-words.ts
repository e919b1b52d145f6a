// The few sentences that a page needs before it has loaded any messages. The build words them.

import { Resource, serialize } from "@fluent/syntax";
import { OLDEST_BROWSERS } from "../../web/engine/platform/support.ts";
import { t } from "../../web/words/catalogue.ts";
import { addMessages } from "../../web/words/languages.ts";
import type { Catalogue } from "./messages.ts";

export interface EarlyWords {
  description: string;
  noScript: string;
  notLoaded: string;
  tooOld: string;
  /** For gridproof-auto.js, which fills in `{attribute}`. */
  unknownAttribute: string;
  /** The same, with `{value}` and `{choices}`. */
  unknownValue: string;
  /** For the loader of parts, which fills in `{file}`. */
  faults: Record<string, string>;
}

export function earlyWords(catalogue: Catalogue): EarlyWords {
  addMessages("en", serialize(new Resource([...catalogue.values()]), {}));
  const { Chrome: chrome, Firefox: firefox, Safari: safari } = OLDEST_BROWSERS;
  const file = "{file}";
  return {
    description: t("site-description"),
    noScript: t("site-no-script"),
    notLoaded: t("site-not-loaded"),
    tooOld: t("site-browser-too-old", { chrome, firefox, safari }),
    unknownAttribute: t("site-fence-unknown-attribute", { attribute: "{attribute}" }),
    unknownValue: t("site-fence-unknown-value", {
      attribute: "{attribute}",
      value: "{value}",
      choices: "{choices}",
    }),
    faults: {
      damaged: t("site-file-damaged", { file }),
      missing: t("site-file-missing", { file }),
      untagged: t("site-script-untagged", { file }),
    },
  };
}
