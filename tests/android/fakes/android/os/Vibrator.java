package android.os;

import android.media.AudioAttributes;
import fake.Phone;

public class Vibrator {
  public void vibrate(long milliseconds, AudioAttributes attributes) {
    Phone.record("vibrate " + milliseconds + (attributes.getUsage() == AudioAttributes.USAGE_GAME ? " as a game" : ""));
  }
}
