// The page's state lives in its address: #findings?rule=log-secret&q=token&open=3f2a,9c41

/** A view is {section, filters, open}. `open` is null where the address does not say. */
function readAddress() {
  const [name, ...query] = location.hash.slice(1).split('?');
  if (name.startsWith('finding-')) return { section: 'findings', filters: {}, open: [name.slice('finding-'.length)] };
  const { open, ...filters } = Object.fromEntries(new URLSearchParams(query.join('?')));
  return { section: name, filters, open: open?.split(',').filter(Boolean) ?? null };
}

function addressOf({ section, filters = {}, open = null }) {
  const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  if (open) query.set('open', open.join(','));
  return `#${section}${String(query) && `?${query}`}`;
}

/** Makes a view a step of the browser's history, or amends the last step. */
function remember(view, amend = false) {
  const address = addressOf(view);
  if (address !== location.hash) history[amend ? 'replaceState' : 'pushState'](null, '', address);
}

/** A link to a view, which a click copies. Where the browser forbids that, it is followed instead. */
function copyLink(view) {
  const link = el('a.permalink', { href: addressOf(view), 'aria-live': 'polite' }, 'Link');
  link.addEventListener('click', async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(link.href);
      link.textContent = 'Copied';
    } catch {
      location.hash = link.hash;
      link.textContent = 'Copy it from the address bar';
    }
    setTimeout(() => (link.textContent = 'Link'), 3000);
  });
  return link;
}
