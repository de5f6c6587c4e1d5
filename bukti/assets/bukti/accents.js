// WebKit sets the bar of x̄ half a letter too high. That is measured, not assumed of a browser's
// name, since lowering a bar that is already right would strike the letter out.
const PROBE = '<mover accent="true"><mi>x</mi><mo stretchy="false">¯</mo></mover>';

addEventListener("load", async () => {
  if (!document.querySelector("mover[accent]")) return;
  await document.fonts.ready;
  const probe = document.createElementNS("http://www.w3.org/1998/Math/MathML", "math");
  probe.innerHTML = PROBE;
  probe.style.cssText = "position: fixed; visibility: hidden; font-size: 100px";
  document.body.append(probe);
  const [whole, letter] = [...probe.querySelectorAll("mover, mi")].map(
    (part) => part.getBoundingClientRect().top,
  );
  probe.remove();
  document.documentElement.classList.toggle("bukti-high-accents", letter - whole > 50);
});
