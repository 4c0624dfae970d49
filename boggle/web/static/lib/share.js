// A link in a box, with a button that copies it.

import { announce, html } from "./dom.js";

/**
 * @param {string} label
 * @param {string} link
 */
export function shareBox(label, link = "") {
  const box = html("input", { readonly: "", value: link, "aria-label": label });
  const copy = html("button", { type: "button" }, "Copy link");
  copy.addEventListener("click", () => {
    box.select();
    // `navigator.clipboard` needs HTTPS, which a local network does not have.
    if (!document.execCommand("copy")) return;
    copy.focus();
    copy.textContent = "Copied";
    announce("Copied");
  });
  return {
    element: html("div", { class: "share" }, box, copy),
    /** @param {string} link */
    setLink(link) {
      box.value = link;
      copy.textContent = "Copy link";
    },
  };
}
