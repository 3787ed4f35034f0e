package android.content;

import android.content.res.AssetManager;
import android.os.Vibrator;
import fake.Phone;
import fake.Preferences;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Context {
  public <T> T getSystemService(Class<T> kind) {
    return kind.cast(kind == Vibrator.class ? new Vibrator() : new ClipboardManager());
  }

  public SharedPreferences getSharedPreferences(String name, int mode) {
    if (name.contains("/") || mode != 0) throw new IllegalArgumentException(name);
    return Phone.now.files.computeIfAbsent(name, unused -> new Preferences()).open(name);
  }

  /** A full disk is faked by a folder that isn't there. */
  public File getCacheDir() { return new File(System.getenv("APK_FOLDER"), Phone.now.isDiskFull ? "full" : ""); }

  public String getString(int id) { return getString(id, new Object[0]); }

  /** Finds the English in aapt2's listing of the APK's resources, which activity.test.mjs has written. */
  public String getString(int id, Object... values) {
    try {
      String listing = Files.readString(Path.of(System.getenv("APK_FOLDER"), "resources.txt"));
      Matcher entry = Pattern.compile(String.format("resource 0x%08x string/.*\\s+\\(\\) \"(.*)\"", id)).matcher(listing);
      if (!entry.find()) throw new IllegalArgumentException("no string " + id);
      return String.format(entry.group(1), values);
    } catch (IOException unread) {
      throw new UncheckedIOException(unread);
    }
  }

  public ContentResolver getContentResolver() { return new ContentResolver(); }
  public AssetManager getAssets() { return new AssetManager(); }

  public void startActivity(Intent intent) {
    intent.extras.values().forEach(Phone::carry);
    Phone.now.started = intent;
  }
}
