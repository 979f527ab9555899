export const offline = () => ({ name: 'offline', hooks: {} });
