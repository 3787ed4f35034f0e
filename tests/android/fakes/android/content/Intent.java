package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.util.HashMap;
import java.util.Map;

public class Intent {
  public final Map<String, String> extras = new HashMap<>();
  public final String action;
  public String type;
  public Uri data;
  public int flags;
  public boolean asksWhichApp;

  public Intent(String action) { this.action = action; }

  public Intent addCategory(String category) { return this; }
  public Uri getData() { return data; }

  public Intent setType(String type) {
    this.type = type;
    return this;
  }

  public Intent putExtra(String name, String value) {
    extras.put(name, value);
    return this;
  }

  public Intent putExtra(String name, Parcelable value) { return putExtra(name, value.toString()); }

  public Intent addFlags(int added) {
    flags |= added;
    return this;
  }

  public static Intent createChooser(Intent target, CharSequence title) {
    target.asksWhichApp = true;
    return target;
  }
}
