// Puts buttons under each listing. Everything else is fetched when one of them is pressed.
import { about, button, element, recall } from "./page.js";
import { say } from "./words.js";

/** @typedef {"run" | "edit" | "check" | "stop" | "restore"} Action */

/**
 * @param {HTMLElement} tools
 * @param {Action | "resume"} action
 */
async function act(tools, action) {
  try {
    // A module that failed to load stays failed under the same address.
    const retry = tools.dataset.failures ? `?${tools.dataset.failures}` : "";
    const module = await /** @type {Promise<typeof import("./block.js")>} */ (
      import(`./block.js${retry}`)
    );
    module.blockOf(tools)[action]();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    tools.dataset.failures = `${Number(tools.dataset.failures ?? 0) + 1}`;
    tools.nextElementSibling?.replaceChildren(say("offline"));
  }
}

for (const [index, { key, exercise }] of Object.entries(about.blocks)) {
  const block = document.querySelector(`.bukti-block[data-block="${index}"]`);
  const listing = block?.querySelector(".highlight:not(.bukti-output)");
  if (!(block instanceof HTMLElement) || !listing) continue;
  const isExercise = block.dataset.role === "exercise";
  const tools = element("div", { className: "bukti-tools" });
  /** @type {Action[]} */
  const actions = ["check", "run", "stop", "edit", "restore"];
  for (const action of actions.slice(isExercise ? 0 : 1)) {
    const hidden = action === "stop" || action === "restore";
    tools.append(Object.assign(button(action, () => act(tools, action)), { hidden }));
  }
  const isSolved = isExercise && recall(`solved:${exercise}`);
  tools.append(element("span", { className: "bukti-solved", hidden: !isSolved }, say("solved")));
  listing.after(tools, element("div", { className: "bukti-status", role: "status" }));
  if (recall(`edit:${key}`) !== null) act(tools, "resume");
}
