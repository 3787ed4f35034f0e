package fake;

import android.content.SharedPreferences;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;

/** One SharedPreferences file. It is a proxy, so that any call that isn't faked here fails. */
public final class Preferences {
  private Map<String, String> memory = new HashMap<>();
  private Map<String, String> disk = new HashMap<>();

  void forgetUnwritten() {
    memory = new HashMap<>(disk);
  }

  public SharedPreferences open(String name) {
    Class<?>[] roles = {SharedPreferences.class, SharedPreferences.Editor.class};
    return (SharedPreferences) Proxy.newProxyInstance(getClass().getClassLoader(), roles, (self, method, values) -> {
      switch (method.getName()) {
        case "getString":
          return memory.get(values[0]) == null ? values[1] : memory.get(values[0]);
        case "edit":
          return self;
        case "putString":
          memory.put((String) values[0], (String) values[1]);
          return self;
        case "apply":
          Phone.record("apply " + name);
          return null;
        case "commit":
          Phone.record("commit " + name);
          if (!Phone.now.isDiskFull) disk = new HashMap<>(memory);
          return !Phone.now.isDiskFull;
        default:
          throw new AssertionError("not faked: " + method);
      }
    });
  }
}
