// The other scripts set up what a page holds at each event `shown`. A page that inserts results sends its own.

window.addEventListener("pageshow", () => document.dispatchEvent(new Event("shown")));
