// The endgame tables of a position: what they say, or a button that builds those that are missing.

import { action } from "./action.js";
import { fetchJson, fetchStream } from "./api.js";
import { html, setChildren } from "./dom.js";

/** Stepping quickly through a game asks nothing. */
const DEBOUNCE_MILLIS = 150;

/** Builds the tables that a line or a drill lacks, with a bar in the host for as long as that takes. */
export async function buildTables(host, request) {
  const bar = html("progress", { max: 100, "aria-label": "Building endgame tables" });
  try {
    for await (const { percent } of fetchStream("tables/build", request)) {
      bar.value = percent;
      setChildren(host, html("span", {}, `Building endgame tables: ${percent}%`), bar);
    }
  } finally {
    setChildren(host);
  }
}

export class TablesPanel {
  #host;
  #page;
  #line;
  #isBuilding = false;

  /** The page may supply showsVerdict, and onBuilt(). */
  constructor(host, page = {}) {
    this.#host = host;
    this.#page = page;
  }

  async show(line) {
    this.#line = line;
    await new Promise((resolve) => setTimeout(resolve, DEBOUNCE_MILLIS));
    if (line !== this.#line) {
      return;
    }
    const { verdict, offer } = await fetchJson("tables", { line });
    if (line === this.#line && !this.#isBuilding) {
      setChildren(
        this.#host,
        this.#page.showsVerdict && verdict && html("span", {}, `By the endgame tables, ${verdict}.`),
        offer && this.#offer(offer),
      );
    }
  }

  #offer({ cost, command, allowed }) {
    return [
      html("span", {}, `This ending can be solved: ${cost}.`),
      allowed
        ? html("button", { type: "button", click: action(() => this.#build()) }, "Build tables")
        : html("code", {}, command),
    ];
  }

  async #build() {
    this.#isBuilding = true;
    setChildren(this.#host, html("span", {}, "Building endgame tables"));
    try {
      await buildTables(this.#host, { line: this.#line });
      this.#page.onBuilt?.();
    } finally {
      this.#isBuilding = false;
      await this.show(this.#line);
    }
  }
}
