import { FinderElement } from "./finderElement.ts";

// A page with two finders may well include the script twice.
if (!customElements.get("asktree-finder")) customElements.define("asktree-finder", FinderElement);
