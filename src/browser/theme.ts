export function enableThemeSwitch() {
  const { dataset } = document.documentElement;
  const button = document.getElementById('theme-switch');
  if (!button) return;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const isDark = () => (dataset.theme ? dataset.theme === 'dark' : system.matches);
  const showState = () => button.setAttribute('aria-pressed', String(isDark()));

  showState();
  system.addEventListener('change', showState);
  button.addEventListener('click', () => {
    const dark = !isDark();
    // Switching back to what the system has means following the system again.
    dataset.theme = dark === system.matches ? '' : dark ? 'dark' : 'light';
    showState();
    try {
      localStorage.setItem(dataset.themeKey ?? '', dataset.theme);
    } catch {
      // With storage blocked, the choice lasts for this page.
    }
  });
}
