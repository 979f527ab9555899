import licence from '@fontsource/source-serif-4/LICENSE?raw';

export const GET = () => new Response(licence);
