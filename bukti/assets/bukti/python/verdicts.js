// Puts the outcome of a run into words.
import { button } from "./page.js";
import { isWord, say } from "./words.js";

/**
 * @typedef {"" | "good" | "bad"} Tone
 * @typedef {import("./results.js").Result & {versions: [string, string, string][]}} Outcome
 */

/**
 * @param {Outcome} outcome
 * @param {number} index The block that was run.
 * @returns {[Tone, ...(Node | string)[]]}
 */
export function verdictOf({ error, verdict, comparison, versions, outputs, figures }, index) {
  if (error) return ["bad", ...explain(error, index, verdict === "")];
  if (verdict) return verdict === true ? ["good", say("right")] : ["bad", say("wrong", verdict)];
  if (comparison === "text" || comparison === "figures") {
    const listed = versions.map((version) => say("version", ...version)).join("; ");
    return ["", `${say(comparison)} ${listed ? say("versions", listed) : say("processor")}`];
  }
  if (!outputs.length && !figures.length) return ["good", say("doneSilently")];
  return [comparison === "same" ? "good" : "", say(comparison ?? "done")];
}

/**
 * @param {NonNullable<Outcome["error"]>} error
 * @param {number} index
 * @param {boolean} isInCheck
 */
function explain({ name, block, line }, index, isInCheck) {
  if (name === "Flood") return [say(name)];
  const advice = isWord(name) ? ` ${say(name)}` : "";
  if (block === index) return [(line ? say("failedAt", line) : say("failed")) + advice];
  if (isInCheck) return [say("unchecked")];
  const other = document.querySelector(`.bukti-block[data-block="${block}"]`);
  if (!other) return [say("failed") + advice];
  return [`${say("failedAbove")}${advice} `, button("goThere", () => other.scrollIntoView())];
}
