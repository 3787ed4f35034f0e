compile_error!("quad-snd is for the page alone, and needs no ALSA there");
