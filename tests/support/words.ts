// Unit tests run the source as it is, without the build that gives each module its messages.

import { Resource, serialize } from "@fluent/syntax";
import { readCatalogue } from "../../scripts/bundle/messages.ts";
import { addMessages } from "../../web/words/catalogue.ts";

addMessages(serialize(new Resource([...readCatalogue().values()]), {}));
