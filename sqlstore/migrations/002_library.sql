-- The long columns come last, so that a listing does not read past them.

CREATE TABLE quiz_sets (
  id VARCHAR(32) NOT NULL PRIMARY KEY,
  owner_id VARCHAR(32) NOT NULL,
  everyone BOOLEAN NOT NULL,
  version BIGINT NOT NULL,
  updated_at BIGINT NOT NULL,
  question_count BIGINT NOT NULL,
  title VARCHAR(200) NOT NULL,
  description VARCHAR(2000) NOT NULL,
  categories VARCHAR(4000) NOT NULL,
  search_text {{TEXT}} NOT NULL,
  questions {{TEXT}} NOT NULL,
  FOREIGN KEY (owner_id) REFERENCES accounts (id) ON DELETE CASCADE
) {{TABLE}};
CREATE INDEX quiz_sets_by_owner ON quiz_sets (owner_id, updated_at);

CREATE TABLE quiz_set_categories (
  set_id VARCHAR(32) NOT NULL,
  category_key VARCHAR(32) NOT NULL,
  name VARCHAR(200) NOT NULL,
  PRIMARY KEY (set_id, category_key),
  FOREIGN KEY (set_id) REFERENCES quiz_sets (id) ON DELETE CASCADE
) {{TABLE}};

CREATE TABLE quiz_set_shares (
  set_id VARCHAR(32) NOT NULL,
  account_id VARCHAR(32) NOT NULL,
  PRIMARY KEY (set_id, account_id),
  FOREIGN KEY (set_id) REFERENCES quiz_sets (id) ON DELETE CASCADE,
  FOREIGN KEY (account_id) REFERENCES accounts (id) ON DELETE CASCADE
) {{TABLE}};
CREATE INDEX quiz_set_shares_by_account ON quiz_set_shares (account_id);

CREATE TABLE images (
  id VARCHAR(32) NOT NULL PRIMARY KEY,
  owner_id VARCHAR(32) NOT NULL,
  digest VARCHAR(32) NOT NULL,
  media_type VARCHAR(32) NOT NULL,
  bytes BIGINT NOT NULL,
  needed_at BIGINT NOT NULL,
  data {{BLOB}} NOT NULL,
  UNIQUE (owner_id, digest),
  FOREIGN KEY (owner_id) REFERENCES accounts (id) ON DELETE CASCADE
) {{TABLE}};

CREATE TABLE quiz_set_images (
  set_id VARCHAR(32) NOT NULL,
  image_id VARCHAR(32) NOT NULL,
  PRIMARY KEY (set_id, image_id),
  FOREIGN KEY (set_id) REFERENCES quiz_sets (id) ON DELETE CASCADE,
  FOREIGN KEY (image_id) REFERENCES images (id) ON DELETE CASCADE
) {{TABLE}};
CREATE INDEX quiz_set_images_by_image ON quiz_set_images (image_id);
