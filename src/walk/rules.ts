export type BundleRule = { action: "require" | "exclude" | "pin" | "boost" | "bury" };
