import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

/** `influence/rules/cooldown.mdx` becomes `influence/cooldown`, and `influence/index.mdx` becomes `influence`. */
const files = (pattern: string) =>
  glob({
    base: 'content',
    pattern,
    generateId: ({ entry }) => {
      const [game = '', , name] = entry.split('/');
      return name ? `${game}/${name.replace(/\.mdx$/, '')}` : game;
    },
  });

const list = z.string().transform((text) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
);

const lists = z.record(list).default({});

export const collections = {
  chapters: defineCollection({
    loader: files('*/index.mdx'),
    schema: z
      .object({
        title: z.string(),
        order: z.number(),
        summary: z.string(),
        // For the home page.
        suits: z.string(),
        emblem: z.object({ size: z.number(), filled: z.number() }),
        calculators: z.record(z.string()).default({}),
        // The rule that is the game's example of play, unless example.mdx is.
        exampleRule: z.string().optional(),
        source: z.string().optional(),
        rulingsNote: z.string().optional(),
      })
      .strict(),
  }),
  rules: defineCollection({
    loader: files('*/rules/*.mdx'),
    schema: z.object({ title: z.string(), notToBeConfusedWith: z.string().optional() }).strict(),
  }),
  rulings: defineCollection({
    loader: files('*/rulings/*.mdx'),
    schema: z
      .object({
        title: z.string().max(40),
        question: z.string(),
        rules: z.array(z.string()).nonempty(),
        // The rulings whose default this one's text takes for granted.
        assumes: z.array(z.string()).default([]),
      })
      .strict(),
  }),
  glossaries: defineCollection({
    loader: files('*/glossary.yaml'),
    schema: z.object({
      terms: z.array(
        z
          .object({
            id: z.string(),
            term: z.string(),
            // Other names by which someone may ask for it.
            also: z.array(z.string()).default([]),
            definition: z.string(),
            rule: z.string(),
            elsewhere: z.boolean().default(false),
          })
          .strict(),
      ),
    }),
  }),
  aliases: defineCollection({
    loader: files('*/aliases.yaml'),
    schema: z.object({ pages: lists, rules: lists, rulings: lists }).strict(),
  }),
  cards: defineCollection({
    loader: files('*/how-to-play.mdx'),
    schema: z.object({ description: z.string() }).strict(),
  }),
  guides: defineCollection({
    loader: files('*/how-to-run.mdx'),
    schema: z.object({ description: z.string() }).strict(),
  }),
  examples: defineCollection({
    loader: files('*/example.mdx'),
    schema: z.object({ title: z.string(), description: z.string() }).strict(),
  }),
  cheatSheets: defineCollection({ loader: files('*/cheat-sheet.mdx') }),
};
