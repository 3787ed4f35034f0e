//! The texts that a frame shows, for scripts to read. Noting them allocates nothing.

const MOST_BYTES: usize = 16_000;
const MOST_TEXTS: usize = 600;

pub struct Transcript {
    /// Every line, each followed by a space.
    letters: String,
    /// Where each text ends in `letters`.
    ends: Vec<usize>,
}

impl Default for Transcript {
    fn default() -> Transcript {
        Transcript { letters: String::with_capacity(MOST_BYTES), ends: Vec::with_capacity(MOST_TEXTS) }
    }
}

impl Transcript {
    pub fn clear(&mut self) {
        self.letters.clear();
        self.ends.clear();
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn add(&mut self, line: &str) {
        if self.letters.len() + line.len() < MOST_BYTES && self.ends.len() < MOST_TEXTS {
            self.letters.push_str(line);
            self.letters.push(' ');
            self.ends.push(self.letters.len());
        }
    }

    /// Makes one text of those from that number on, which are the lines of a paragraph.
    pub fn join_since(&mut self, first: usize) {
        if first < self.ends.len() {
            self.ends.truncate(first);
            self.ends.push(self.letters.len());
        }
    }

    /// The texts are in the order in which they were drawn, which for a page is that of reading.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| self.letters[start..end].trim_end())
    }
}
