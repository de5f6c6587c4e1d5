// Downloads are not in the offline copy, and a browser would only say that they failed.
const PATIENCE_MS = 4000;

/** @type {Element | undefined} */
let allowed;
const notice = Object.assign(document.createElement("p"), {
  className: "admonition",
  role: "alert",
  style: "padding: 0.6em",
  textContent: "Berkas ini tidak ikut disimpan karena ukurannya besar. Unduhlah saat tersambung ke internet.",
});

document.addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[download]");
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(location.origin)) return;
  if (link === allowed || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  try {
    await fetch(link.href, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (error) {
    // A slow line may still deliver it.
    if (!(error instanceof DOMException)) return (link.closest("p") ?? link).after(notice);
  }
  notice.remove();
  allowed = link;
  link.click();
  allowed = undefined;
});
