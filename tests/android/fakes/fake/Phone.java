package fake;

import android.content.ClipData;
import android.content.Intent;
import android.webkit.WebView;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the fakes in android.* share: the device's state, and a record of the calls whose order matters.
 * The fakes precede android.jar on the class path, so the very classes that went into the APK run against them.
 */
public final class Phone {
  /** The phone of the case that is running. */
  public static Phone now;

  public final List<String> calls = new ArrayList<>();
  public final List<WebView> webViews = new ArrayList<>();
  public final Map<String, Preferences> files = new HashMap<>();
  /** These were posted to the main thread, and have not yet run. */
  public final List<Runnable> posted = new ArrayList<>();
  /** The file that the player picked to save to. */
  public final ByteArrayOutputStream document = new ByteArrayOutputStream();
  public String userAgent = "Mozilla/5.0 (Linux; Android 15; wv) Version/4.0 Chrome/130.0.6723.58 Mobile";
  public boolean hasWebView = true;
  public boolean isDiskFull;
  public ClipData clip;
  public Intent started;

  public static void record(String call) {
    now.calls.add(call);
  }

  /** Enforces Android's limit on one message between apps. */
  public static void carry(CharSequence text) {
    if (text.length() > 500_000) throw new RuntimeException("TransactionTooLargeException");
  }

  public void runPosted() {
    while (!posted.isEmpty()) posted.remove(0).run();
  }

  /** Only what reached the disk outlives the process. */
  public void kill() {
    files.values().forEach(Preferences::forgetUnwritten);
  }
}
