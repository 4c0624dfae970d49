// Starts a page's script, if the browser can run it. This file must parse in an old browser too.

(function () {
  const isRecent =
    typeof AbortSignal === "function" &&
    "timeout" in AbortSignal &&
    CSS.supports("container-type: size");
  const script = document.createElement("script");
  script.type = "module";
  script.src = "/static/" + document.body.dataset.page + ".js";
  const loading = document.getElementById("loading");
  if (isRecent) {
    document.head.appendChild(script);
  } else if (loading) {
    loading.textContent =
      "This browser is too old. The game needs one from 2023 or later, or iOS 16 on an iPhone.";
  }
})();
