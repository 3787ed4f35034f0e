package android.content;

import java.util.HashMap;
import java.util.Map;

public class Intent {
  public final Map<String, String> extras = new HashMap<>();
  public final String action;
  public String type;
  public boolean asksWhichApp;

  public Intent(String action) { this.action = action; }

  public Intent setType(String type) {
    this.type = type;
    return this;
  }

  public Intent putExtra(String name, String value) {
    extras.put(name, value);
    return this;
  }

  public static Intent createChooser(Intent target, CharSequence title) {
    target.asksWhichApp = true;
    return target;
  }
}
