package app.roguecraft;

import android.content.Context;
import android.content.SharedPreferences;

/** A second copy of the page's storage, as a WebView writes local storage late and loses it if the app is killed. */
final class Mirror {
  private final Context context;

  Mirror(Context context) {
    this.context = context;
  }

  String read(String key) {
    return fileFor(key).getString(key, null);
  }

  /** A null text removes the key. Returns false if a write that was waited for failed. */
  boolean write(String key, String text) {
    SharedPreferences.Editor change = fileFor(key).edit().putString(key, text);
    // Progress, and the erasing of a finished battle, are on disk before the game goes on.
    if (key.contains("profile") || text == null || text.isEmpty()) return change.commit();
    // Battles and replays are large, and waiting for the disk would drop frames.
    change.apply();
    return true;
  }

  /** Android rewrites a whole file for each change, so a battle's snapshots stay out of the profile's file. */
  private SharedPreferences fileFor(String key) {
    return context.getSharedPreferences(key.replaceAll("[^a-z0-9.-]", "_"), Context.MODE_PRIVATE);
  }
}
