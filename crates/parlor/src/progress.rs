use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

/// It is drawn only on a terminal.
pub fn bar(stage: &'static str, length: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{prefix:8} {wide_bar} {pos}/{len} {msg}")?;
    Ok(ProgressBar::new(length).with_style(style).with_prefix(stage))
}
