import { Radio } from "@mantine/core";
import {
  type Icon,
  IconBrandWix,
  IconBrandWordpress,
  IconCode,
  IconFileTypeHtml,
  IconFileZip,
  IconShoppingBag,
  IconWorld,
} from "@tabler/icons-react";
import { type Target, TARGETS } from "../../../core/publish/export/targets.ts";
import { Hint, Strong } from "../../ui/text.ts";
import classes from "./export.module.css";

const CARDS: { target: Target; name: string; gives: string; Picture: Icon }[] = [
  { target: "shopify", name: "Shopify", gives: "A theme section", Picture: IconShoppingBag },
  { target: "wordpress", name: "WordPress", gives: "A plugin, for WooCommerce too", Picture: IconBrandWordpress },
  { target: "iframe", name: "Wix or Squarespace", gives: "A frame to paste in", Picture: IconBrandWix },
  { target: "folder", name: "Any website", gives: "A few files to upload", Picture: IconWorld },
  { target: "zip", name: "Zip file", gives: "The same files, zipped", Picture: IconFileZip },
  { target: "html", name: "One page", gives: "A single file to send or open", Picture: IconFileTypeHtml },
  { target: "headless", name: "Headless shop", gives: "Data and code for a developer", Picture: IconCode },
];

export function TargetChoice({ value, onChange }: { value: Target; onChange: (target: Target) => void }) {
  return (
    <Radio.Group
      aria-label="Where it is going"
      value={value}
      onChange={(chosen) => onChange(TARGETS.find((target) => target === chosen) ?? value)}
    >
      <div className={classes.targets}>
        {CARDS.map(({ target, name, gives, Picture }) => (
          <Radio.Card key={target} value={target} className={classes.target} tabIndex={target === value ? 0 : -1}>
            <Picture size={22} stroke={1.6} />
            <div>
              <Strong>{name}</Strong>
              <Hint>{gives}</Hint>
            </div>
          </Radio.Card>
        ))}
      </div>
    </Radio.Group>
  );
}
