import { IconPackage } from "@tabler/icons-react";
import { useState } from "react";
import { isImageAddress } from "../../walk/addresses.ts";
import classes from "./insight.module.css";

export function Picture({ image }: { image: string | undefined }) {
  const [broken, setBroken] = useState<string>();
  return image && image !== broken && isImageAddress(image) ? (
    <img className={classes.picture} src={image} alt="" loading="lazy" onError={() => setBroken(image)} />
  ) : (
    <span className={classes.picture}>
      <IconPackage size={18} stroke={1.5} aria-hidden />
    </span>
  );
}
