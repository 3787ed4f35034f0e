//! The command that writes a replay's sound to a file.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use nanoserde::SerJson;

use super::{print_line, read_replay};
use crate::lab::{ReplayAudio, Soundtrack};
use crate::replay::Replay;
use crate::sound::Wav;

pub fn write(replay_path: &Path, path: &Path) -> Result<(), String> {
    let replay = read_replay(replay_path)?;
    if path.canonicalize().ok() == replay_path.canonicalize().ok() {
        return Err(format!("{} is the replay itself; give --out another file", path.display()));
    }
    replay
        .clone()
        .verify()
        .map_err(|tick| format!("the replay had diverged from its recording by tick {tick}"))?;
    let soundtrack =
        write_wav(replay, path).map_err(|error| format!("can't write {}: {error}", path.display()))?;
    print_line(&soundtrack.serialize_json())
}

/// The sound is written as it is made, since a long run's would not fit in memory.
fn write_wav(replay: Replay, path: &Path) -> io::Result<Soundtrack> {
    let mut file = BufWriter::new(File::create(path)?);
    let mut listening = ReplayAudio::to(replay);
    let mut samples = 0;
    file.write_all(&Wav::header(2, samples))?;
    while let Some((_, block)) = listening.next_frame() {
        file.write_all(block.map(|frame| frame.map(Wav::encode)).as_flattened().as_flattened())?;
        samples += block.as_flattened().len();
    }
    file.rewind()?;
    file.write_all(&Wav::header(2, samples))?;
    file.flush()?;
    Ok(listening.soundtrack)
}
