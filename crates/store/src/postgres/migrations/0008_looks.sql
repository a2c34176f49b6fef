ALTER TABLE profiles ADD COLUMN look text NOT NULL DEFAULT '{}';
ALTER TABLE profiles ADD COLUMN is_program boolean NOT NULL DEFAULT false;
ALTER TABLE profiles ADD COLUMN language text;
