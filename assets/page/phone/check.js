// Starts the page, or says why it cannot start. It is written so that any browser can read it.

(function () {
  /** @param {string} id */
  function uncover(id) {
    var message = document.getElementById(id);
    if (message) message.removeAttribute("hidden");
  }

  // These came with Safari 14.1 and Chrome 87, which have all else that the page uses.
  var isRecent = "WebSocket" in window && "replaceChildren" in document.body && window.CSS && CSS.supports("inset", "0");
  if (!isRecent) return uncover("too-old");
  var script = document.createElement("script");
  script.type = "module";
  script.src = "phone/main.js";
  script.onerror = uncover.bind(null, "not-loaded");
  addEventListener("unhandledrejection", uncover.bind(null, "not-loaded"));
  document.head.appendChild(script);
})();
