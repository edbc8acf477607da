// Shows a sentence in place of the page, in a browser older than Safari 15.4, Chrome 100 or
// Firefox 100. It is an ES5 script, so that any browser can read it.

(function () {
  // Safari and Chrome got the first in those versions, and Firefox the second.
  var isNewEnough =
    "AbortSignal" in window &&
    "throwIfAborted" in window.AbortSignal.prototype &&
    "WritableStream" in window;
  var main = document.querySelector("main");
  var sentence = document.getElementById("too-old");
  if (isNewEnough || !main || !sentence) return;
  document.body.removeChild(main);
  sentence.removeAttribute("hidden");
})();
