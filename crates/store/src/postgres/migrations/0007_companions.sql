ALTER TABLE tables ADD COLUMN take_backs boolean NOT NULL DEFAULT TRUE;

ALTER TABLE profiles ADD COLUMN guardian_id bigint;

CREATE INDEX profiles_by_guardian ON profiles (guardian_id) WHERE guardian_id IS NOT NULL;

ALTER TABLE regulars ADD COLUMN plays_on bigint;
