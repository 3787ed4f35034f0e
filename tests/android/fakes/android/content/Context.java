package android.content;

import android.content.res.AssetManager;
import android.os.Vibrator;
import fake.Phone;
import fake.Preferences;
import java.io.File;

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

  public ContentResolver getContentResolver() { return new ContentResolver(); }
  public AssetManager getAssets() { return new AssetManager(); }

  public void startActivity(Intent intent) {
    intent.extras.values().forEach(Phone::carry);
    Phone.now.started = intent;
  }
}
