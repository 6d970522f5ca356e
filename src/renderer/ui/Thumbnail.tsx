import { Avatar } from "@mantine/core";
import { IconPhoto } from "@tabler/icons-react";

/** A product's picture, or a sign in its place where there is none or it does not load. */
export function Thumbnail({ image, size = 30 }: { image?: string | null; size?: number }) {
  return (
    <Avatar src={image} alt="" radius="sm" size={size} styles={{ image: { objectFit: "contain" } }}>
      <IconPhoto size={size / 2} aria-hidden />
    </Avatar>
  );
}
