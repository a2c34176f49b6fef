use async_trait::async_trait;
use serde_json::to_string;

use super::profiles::profile_with_id;
use super::{Backend, Db, Row, columns};
use crate::{DILEMMAS_KEPT, Dilemmas, Holder, ProfileId, Result, StoreError, StoredDilemma};

const WITH_AUTHORS: &str = "SELECT dilemmas.*, name, look, language, is_program FROM dilemmas LEFT JOIN profiles ON profiles.id = author_id";
const HELD: &str = "(team_id = ?1 OR profile_id = ?2)";

#[async_trait]
impl<B: Backend> Dilemmas for B {
    async fn of(&self, holder: Holder) -> Result<Vec<StoredDilemma>> {
        let (query, (team, profile)) =
            (format!("{WITH_AUTHORS} WHERE {HELD} ORDER BY number"), columns(holder));
        self.read(move |db| db.all(&query, &[&team, &profile], dilemma)).await
    }

    async fn by(&self, author: ProfileId) -> Result<Vec<StoredDilemma>> {
        let query = format!("{WITH_AUTHORS} WHERE author_id = ?1 ORDER BY number");
        self.read(move |db| db.all(&query, &[&author], dilemma)).await
    }

    async fn save(&self, holder: Holder, dilemmas: Vec<StoredDilemma>) -> Result<usize> {
        self.write(move |db| save(db, holder, &dilemmas)).await
    }

    async fn delete(&self, holder: Holder, id: String) -> Result<()> {
        let (delete, (team, profile)) =
            (format!("DELETE FROM dilemmas WHERE {HELD} AND id = ?3"), columns(holder));
        self.write(move |db| db.run(&delete, &[&team, &profile, &id])).await
    }
}

fn save(db: &dyn Db, holder: Holder, dilemmas: &[StoredDilemma]) -> Result<usize> {
    let (team, profile) = columns(holder);
    let held = format!("SELECT id FROM dilemmas WHERE {HELD}");
    let mut ids: Vec<String> = db.all(&held, &[&team, &profile], |row| row.get("id"))?;
    for (saved, StoredDilemma { id, author, named, model, draft, content }) in
        dilemmas.iter().enumerate()
    {
        if !ids.contains(id) {
            if ids.len() >= DILEMMAS_KEPT {
                return Ok(saved);
            }
            ids.push(id.clone());
        }
        let author = author.as_ref().map(|author| author.id);
        let changed = db.change(
            "INSERT INTO dilemmas (team_id, profile_id, id, author_id, named, model, draft, content)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
             ON CONFLICT (id) DO UPDATE SET author_id = ?4, named = ?5, model = ?6, draft = ?7, content = ?8
             WHERE (dilemmas.team_id = ?1 OR dilemmas.profile_id = ?2)
             AND (dilemmas.author_id IS NULL OR dilemmas.author_id = ?4)",
            &[&team, &profile, id, &author, named, model, draft, &to_string(content)?],
        )?;
        if changed == 0 {
            return Err(StoreError::Outdated);
        }
    }
    Ok(dilemmas.len())
}

fn dilemma(row: &dyn Row) -> Result<StoredDilemma> {
    let is_known = row.get::<Option<String>>("name")?.is_some();
    let author = row.get::<Option<_>>("author_id")?.filter(|_| is_known);
    Ok(StoredDilemma {
        id: row.get("id")?,
        author: author.map(|id| profile_with_id(row, id)).transpose()?,
        named: row.get("named")?,
        model: row.get("model")?,
        draft: row.get("draft")?,
        content: row.json("content")?,
    })
}
