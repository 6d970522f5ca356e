import { sum } from "../lib/numbers.ts";
import { type Case, type CasePart, PARTS, wishGroups } from "./case.ts";
import type { Feature } from "./feature.ts";
import type { Items } from "./items.ts";
import { listAt, type Lists, listsWriter } from "./lists.ts";
import type { Wish } from "../shop/wish.ts";

/** Every case, in columns. Each distinct wish is held once, so a query judges it once and then only looks it up. */
export type CaseBase = {
  items: Items;
  features: Map<string, Feature>;
  statements: Wish[];
  /** Lists of statements: wishes that were made together, and what is known of each shopper. */
  groups: Lists;
  profiles: Lists;
  /** Per case: its groups, its products, its profile and its reward. */
  wishes: Lists;
  bags: Lists;
  shoppers: Int32Array;
  rewards: Float64Array;
  /** Per case: a number that one shopper's cases share, or -1. */
  owners: Int32Array;
  /** Per case: a hash that breaks ties, so that the order of a file's rows never does. */
  ties: Uint32Array;
  /** Follows the members of `bags`. */
  itemRewards: Float32Array;
  /** The reviews whose order is a case too. It has their wishes and rating, so they would count one choice twice. */
  repeats: Set<number>;
};

type Entry = {
  groups: number[];
  bag: ArrayLike<number>;
  rewards: number[];
  reward?: number;
  shopper: number;
  owner: number;
  tie: number;
};

/** Builds a case base. A statement, group or profile is written once, and its number then serves any case. */
export function caseWriter(items: Items, features: Feature[]) {
  const statements: Wish[] = [];
  const known = new Map<Wish | string, number>();
  const [groups, profiles, wishes, bags] = [listsWriter(), listsWriter(), listsWriter(), listsWriter()];
  const [shoppers, owners, rewards, ties, itemRewards]: number[][] = [[], [], [], [], []];
  return {
    statement: (wish: Wish): number => {
      // Thousands of reviews make the very same wish.
      const met = known.get(wish);
      if (met !== undefined) return met;
      const key = JSON.stringify([wish.feature, wish.values, wish.from, wish.to]);
      if (!known.has(key)) known.set(wish, statements.length).set(key, statements.push(wish) - 1);
      return known.get(key) ?? 0;
    },
    /** No feature may be in one group or profile twice. */
    group: (members: number[]) => groups.push(members),
    profile: (members: number[]) => profiles.push(members),
    /** The overall reward is the mean of the items', unless it is given. */
    add(entry: Entry): void {
      wishes.push(entry.groups);
      bags.push(entry.bag);
      shoppers.push(entry.shopper);
      owners.push(entry.owner);
      ties.push(entry.tie);
      rewards.push(entry.reward ?? sum(entry.rewards) / Math.max(1, entry.rewards.length));
      for (const reward of entry.rewards) itemRewards.push(reward);
    },
    finish: (repeats = new Set<number>()): CaseBase => ({
      items,
      features: new Map([...items.features, ...features].map((feature) => [feature.id, feature])),
      statements,
      groups: groups.finish(),
      profiles: profiles.finish(),
      wishes: wishes.finish(),
      bags: bags.finish(),
      shoppers: Int32Array.from(shoppers),
      rewards: Float64Array.from(rewards),
      owners: Int32Array.from(owners),
      ties: Uint32Array.from(ties),
      itemRewards: Float32Array.from(itemRewards),
      repeats,
    }),
  };
}

export type CaseWriter = ReturnType<typeof caseWriter>;

/** Adds a case that shares nothing with another. */
export function addCase(writer: CaseWriter, added: Case, tie: number, owner = -1): void {
  const { bag, shopper, rewards, reward } = added;
  const stated = (wishes: Wish[]) => wishes.map((wish) => writer.statement(wish));
  const groups = wishGroups(added).map((group) => writer.group(stated(group)));
  writer.add({ groups, bag, rewards, reward, shopper: writer.profile(stated(shopper)), owner, tie });
}

export function caseAt(base: CaseBase, index: number): Case {
  const stated = (lists: Lists, list: number) => Array.from(listAt(lists, list), (member) => base.statements[member]);
  const groups = Array.from(listAt(base.wishes, index), (group) => stated(base.groups, group));
  const isItem = ([first]: Wish[]) => base.features.get(first.feature)?.about === "product";
  return {
    general: groups.filter((group) => !isItem(group)).flat(),
    items: groups.filter(isItem),
    bag: [...listAt(base.bags, index)],
    shopper: stated(base.profiles, base.shoppers[index]),
    rewards: [...base.itemRewards.subarray(base.bags.starts[index], base.bags.starts[index + 1])],
    reward: base.rewards[index],
  };
}

/** The parts of equation 1 that can tell these cases apart. */
export function partsInUse({ items, wishes, bags, profiles, rewards }: CaseBase): CasePart[] {
  const hasBags = bags.members.length > 0;
  const used = {
    wishes: wishes.members.length > 0,
    bags: hasBags,
    wishesToBag: hasBags && items.features.length > 0,
    shopper: profiles.members.length > 0,
    reward: rewards.some((reward) => reward !== rewards[0]),
  };
  return PARTS.filter((part) => used[part]);
}

export function shareShopper({ owners }: CaseBase, a: number, b: number): boolean {
  return a === b || (owners[a] >= 0 && owners[a] === owners[b]);
}
