//! The description of one oscillator, built by constant functions so that tables read as rows.

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    Triangle,
    /// The square and the saw are low-passed, and get duller as they fade.
    Square,
    Saw,
    /// A bell is a sine modulated by another at this multiple of its pitch. Whole numbers sound warm, others metallic.
    Bell(f32),
    /// A sine that is chopped fast enough to sound rough. It is the voice of danger, and of nothing else.
    Siren,
    /// A band of noise around the pitch.
    Noise,
    /// Noise chopped into random grains.
    Crackle,
}

#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub(super) wave: Wave,
    pub(super) from_hz: f32,
    pub(super) to_hz: f32,
    pub(super) delay_seconds: f32,
    /// The layer rises to its level over the attack, and falls to silence over the decay.
    pub(super) attack_seconds: f32,
    pub(super) decay_seconds: f32,
    pub(super) level: f32,
    pub(super) wobble_hz: f32,
    pub(super) wobble_depth: f32,
    pub(super) is_held: bool,
}

/// Makes a layer whose pitch slides from one frequency to another.
pub const fn glide(wave: Wave, from_hz: f32, to_hz: f32, decay_seconds: f32) -> Layer {
    Layer {
        wave,
        from_hz,
        to_hz,
        delay_seconds: 0.0,
        // The attack is long enough not to click, and short enough to sound struck.
        attack_seconds: 0.003,
        decay_seconds,
        level: 1.0,
        wobble_hz: 0.0,
        wobble_depth: 0.0,
        is_held: false,
    }
}

pub const fn tone(wave: Wave, hz: f32, decay_seconds: f32) -> Layer {
    glide(wave, hz, hz, decay_seconds)
}

impl Layer {
    /// Starts the layer this long after the sound begins.
    pub const fn at(self, delay_seconds: f32) -> Layer {
        Layer { delay_seconds, ..self }
    }

    pub const fn level(self, level: f32) -> Layer {
        Layer { level, ..self }
    }

    /// Makes the layer take this long to rise to its full level.
    pub const fn swell(self, attack_seconds: f32) -> Layer {
        Layer { attack_seconds, ..self }
    }

    /// Adds vibrato. The depth is a share of the pitch.
    pub const fn wobble(self, wobble_hz: f32, wobble_depth: f32) -> Layer {
        Layer { wobble_hz, wobble_depth, ..self }
    }

    /// Sustains for the length of a tune's note before it decays.
    pub const fn held(self) -> Layer {
        Layer { is_held: true, ..self }
    }

    /// The layer lasts this long from its own start to silence.
    pub(super) fn sounding_seconds(&self, note_seconds: f32) -> f32 {
        let sustain = if self.is_held { note_seconds } else { 0.0 };
        self.attack_seconds.max(sustain) + self.decay_seconds
    }

    pub(super) fn end_seconds(&self, note_seconds: f32) -> f32 {
        self.delay_seconds + self.sounding_seconds(note_seconds)
    }
}

#[cfg(test)]
impl Layer {
    pub fn wave(&self) -> Wave {
        self.wave
    }

    /// Returns the note that it is heard as. Noise, clanging metal, a click and a wide sweep have none.
    pub fn note_hz(&self) -> Option<f32> {
        let is_harmonic = match self.wave {
            Wave::Noise | Wave::Crackle => false,
            Wave::Bell(ratio) => ratio.fract() == 0.0,
            _ => true,
        };
        let is_steady = (self.from_hz / self.to_hz).log2().abs() < 0.45;
        (is_harmonic && is_steady && self.sounding_seconds(1.0) > 0.06).then_some(self.to_hz)
    }
}
