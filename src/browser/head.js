// Inlined in every page's head, so that it runs before the first paint.
{
  const root = document.documentElement;
  root.classList.add('js');
  // A page that opens at its top can leave what is far below until it has all arrived.
  root.classList.toggle('arriving', !location.hash);
  document.addEventListener('readystatechange', () => root.classList.remove('arriving'));
  if (root.dataset.embeddable && /[?&;]embed\b/i.test(location.search)) root.classList.add('embedded');
  if (location.search) root.classList.add('house-ruled');
  try {
    root.dataset.theme = localStorage.getItem(`${root.dataset.storage}theme`) ?? '';
    const hasRules = ['house-rules', 'worded-rules'].some((key) =>
      localStorage.getItem(root.dataset.storage + key),
    );
    if (hasRules) root.classList.add('house-ruled');
  } catch {
    // With storage blocked, the theme follows the system, and the rulings are the defaults.
  }
}
