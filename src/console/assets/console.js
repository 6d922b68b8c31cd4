// Every page works without this file, except for uploads. With it, a form shows a refusal in
// place and keeps what was typed, and running jobs update themselves.

const REFRESH_MS = 1000;

/**
 * @param {string} html
 * @param {string} selector
 */
function extract(html, selector) {
  return new DOMParser().parseFromString(html, "text/html").querySelector(selector);
}

/**
 * A file travels as the request's body, with the form's other fields in a header.
 * @param {HTMLFormElement} form
 */
function post(form) {
  const fields = new URLSearchParams();
  /** @type {File | undefined} */
  let file;
  for (const [name, value] of new FormData(form)) {
    if (value instanceof File) file = value;
    else fields.append(name, value);
  }
  const headers = { "x-console-form": file ? fields.toString() : "inline" };
  // A field called "action" would hide form.action.
  return fetch(form.getAttribute("action") ?? "", {
    method: "POST",
    headers,
    body: file ?? fields,
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {Element | null} notice
 */
function complain(form, notice) {
  if (!notice) {
    notice = document.createElement("p");
    notice.className = "notice bad";
    notice.setAttribute("role", "alert");
    notice.textContent = "No answer came. Send it again: it will act only once.";
  }
  document.querySelector("[role=alert]")?.remove();
  (form.querySelector("footer") ?? document.querySelector("main > header + *"))?.before(notice);
  notice.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form */
async function submit(form) {
  const response = await post(form);
  const next = response.headers.get("location");
  if (next) return location.assign(next);

  const html = await response.text();
  const secret = extract(html, "[data-secret]");
  if (secret) {
    form.closest("dialog")?.addEventListener("close", () => location.reload());
    form.replaceWith(secret);
    return secret.querySelector("button")?.focus();
  }
  // A refusal is final for its key. After any other failure, the same key makes a retry safe.
  const key = form.elements.namedItem("_key");
  const renewed = response.headers.get("x-console-key");
  if (key instanceof HTMLInputElement && renewed) key.value = renewed;
  complain(form, extract(html, "[role=alert]"));
  form.ariaBusy = "false";
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.matches("[data-act]"))) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  submit(form).catch(() => {
    complain(form, null);
    form.ariaBusy = "false";
  });
});

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element && target.matches("[data-copy]"))) return;
  const secret = target.closest("[data-secret]")?.querySelector("pre");
  await navigator.clipboard.writeText(secret?.textContent ?? "");
  target.textContent = "Copied";
});

document.addEventListener("keydown", (event) => {
  const search = document.querySelector("input[type=search]");
  const isTyping = document.activeElement?.matches("input, textarea, select");
  if (event.key !== "/" || isTyping || !(search instanceof HTMLElement)) return;
  event.preventDefault();
  search.focus();
});

async function refresh() {
  const live = document.querySelector("[data-live=true]");
  if (!live) return;
  try {
    const fresh = extract(await (await fetch(location.href)).text(), "[data-live]");
    // Replacing it under someone's hands would lose their place.
    if (!fresh || document.querySelector("dialog[open], [data-live] :is(:focus, :active)")) return;
    live.replaceWith(fresh);
    // An ended job has other buttons.
    if (fresh.matches("[data-live=false]")) location.reload();
  } finally {
    setTimeout(refresh, REFRESH_MS);
  }
}
setTimeout(refresh, REFRESH_MS);

// On a phone the sections scroll sideways.
const current = document.querySelector(".side [aria-current]");
if (current instanceof HTMLElement) current.parentElement?.scrollTo(current.offsetLeft - 100, 0);
