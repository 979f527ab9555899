/** In another site's frame, only the link out is a link. A calculator makes new ones as it goes. */
export function keepOneLink() {
  function unlink() {
    for (const link of document.querySelectorAll('a[href]:not(#link-out)')) link.removeAttribute('href');
  }
  unlink();
  new MutationObserver(unlink).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['href'],
  });
}
