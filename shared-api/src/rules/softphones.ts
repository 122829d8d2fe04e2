export const softphoneLimits = { apps: 5, browsers: 5, name: 60 };

/** A browser's login lapses after this, unless its page renews it. */
export const browserLoginMinutes = 15;
