package android.content;

import fake.Phone;

public class ClipboardManager {
  public ClipData getPrimaryClip() { return Phone.now.clip; }

  public void setPrimaryClip(ClipData clip) {
    Phone.carry(clip.item.text);
    Phone.now.clip = clip;
  }
}
