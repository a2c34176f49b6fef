ALTER TABLE tables ADD COLUMN take_backs INTEGER NOT NULL DEFAULT 1;

-- Who added this person to their own phone. It is cleared once they have a device.
ALTER TABLE profiles ADD COLUMN guardian_id INTEGER;

CREATE INDEX profiles_by_guardian ON profiles (guardian_id) WHERE guardian_id IS NOT NULL;

-- The key of the regular whose phone they play on.
ALTER TABLE regulars ADD COLUMN plays_on INTEGER;
