package android.os;

import fake.Phone;

public class Vibrator {
  public void vibrate(long milliseconds) { Phone.record("vibrate " + milliseconds); }
}
