// Run in a page: what is too small, cut off or not loaded.
async () => {
  await document.fonts.ready;
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  const faults = [];
  const name = (element) => element.getAttribute("aria-label") ?? element.textContent.slice(0, 40);
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
  const main = document.querySelector("main");
  if (main.scrollWidth > main.clientWidth) faults.push("the page is cut off sideways");
  const scrolls = scrollHeight > clientHeight + 1;
  if (scrolls && document.querySelector(".park")) faults.push("the board's page scrolls");
  for (const image of document.images) {
    if (!image.naturalWidth) faults.push(`${image.src} is not loaded`);
  }
  for (const target of document.querySelectorAll("button, a, input")) {
    const { width, height } = target.getBoundingClientRect();
    // Squares of a board or a sheet must all fit across the phone.
    const least = target.closest(".lawn, table, [data-small-targets]") ? 24 : 48;
    if (Math.min(width, height) < least - 0.5) faults.push(`${name(target)} is ${width} by ${height}`);
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || element.closest(".unseen, noscript")) continue;
    const style = getComputedStyle(element);
    if (parseFloat(style.fontSize) < 16) faults.push(`${name(element)} has a font of ${style.fontSize}`);
    const overflows = element.clientWidth && element.scrollWidth > element.clientWidth + 1;
    if (overflows && style.textOverflow !== "ellipsis") faults.push(`${name(element)} is cut off`);
  }
  return faults;
}
