package app.roguecraft;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.media.AudioAttributes;
import android.os.Vibrator;
import android.util.Base64;
import android.webkit.JavascriptInterface;
import android.widget.Toast;
import java.io.IOException;

/** The page sees this as `window.roguecraftHost`. It waits for each call, which comes on a WebView thread. */
public final class Host {
  private static final int LONGEST_VIBRATION_MS = 1000;
  /** Without this Android takes a short vibration for touch feedback, which many people switch off. */
  private static final AudioAttributes AS_A_GAME =
      new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build();

  private final Activity activity;
  private final Screen screen;
  private final Documents documents;
  private final ClipboardManager clipboard;
  private final Vibrator vibrator;
  private final Mirror mirror;
  private final int textPercent;

  Host(Activity activity, Screen screen, Documents documents, int textPercent) {
    this.textPercent = textPercent;
    this.activity = activity;
    this.screen = screen;
    this.documents = documents;
    clipboard = activity.getSystemService(ClipboardManager.class);
    vibrator = activity.getSystemService(Vibrator.class);
    mirror = new Mirror(activity);
  }

  /** The size of text that the phone is set to, as a percentage of the usual. */
  @JavascriptInterface
  public int textPercent() {
    return textPercent;
  }

  @JavascriptInterface
  public void copy(final String text) {
    runOrReport(R.string.not_copied, new Runnable() {
      @Override
      public void run() {
        clipboard.setPrimaryClip(ClipData.newPlainText("Roguecraft", text));
      }
    });
  }

  /** Empty if the clipboard holds no text, or Android won't show it. */
  @JavascriptInterface
  public String paste() {
    try {
      ClipData clip = clipboard.getPrimaryClip();
      if (clip == null || clip.getItemCount() == 0) return "";
      return clip.getItemAt(0).coerceToText(activity).toString();
    } catch (RuntimeException refused) {
      return "";
    }
  }

  @JavascriptInterface
  public void share(final String text) {
    runOrReport(R.string.not_shared, new Runnable() {
      @Override
      public void run() {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
        activity.startActivity(Intent.createChooser(send, null));
      }
    });
  }

  @JavascriptInterface
  public void sharePicture(final String base64Png, final String text) {
    runOrReport(R.string.not_shared, new Runnable() {
      @Override
      public void run() {
        try {
          Intent send = new Intent(Intent.ACTION_SEND)
              .setType(Cards.TYPE)
              .putExtra(Intent.EXTRA_STREAM, Cards.keep(activity, Base64.decode(base64Png, Base64.DEFAULT)))
              .putExtra(Intent.EXTRA_TEXT, text)
              .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
          activity.startActivity(Intent.createChooser(send, null));
        } catch (IOException failure) {
          Toast.makeText(activity, R.string.picture_not_written, Toast.LENGTH_LONG).show();
        }
      }
    });
  }

  @JavascriptInterface
  public void saveFile(final String name, final String text) {
    runOrReport(R.string.not_saved, new Runnable() {
      @Override
      public void run() {
        documents.save(name, text);
      }
    });
  }

  @JavascriptInterface
  @SuppressWarnings("deprecation") // The replacement does the same, and isn't in Debian's android.jar.
  public void vibrate(int milliseconds) {
    if (vibrator == null || milliseconds <= 0) return;
    vibrator.vibrate(Math.min(milliseconds, LONGEST_VIBRATION_MS), AS_A_GAME);
  }

  @JavascriptInterface
  public void keepScreenOn(final boolean wanted) {
    activity.runOnUiThread(new Runnable() {
      @Override
      public void run() {
        screen.keepOn(wanted);
      }
    });
  }

  @JavascriptInterface
  public void leave() {
    activity.runOnUiThread(new Runnable() {
      @Override
      public void run() {
        activity.finish();
      }
    });
  }

  @JavascriptInterface
  public boolean mirror(String key, String text) {
    return key != null && mirror.write(key, text);
  }

  @JavascriptInterface
  public String mirrored(String key) {
    return key == null ? null : mirror.read(key);
  }

  /** Runs on the main thread, and catches what Android throws when a text is too long to pass between apps. */
  private void runOrReport(final int complaint, final Runnable action) {
    activity.runOnUiThread(new Runnable() {
      @Override
      public void run() {
        try {
          action.run();
        } catch (RuntimeException refused) {
          Toast.makeText(activity, complaint, Toast.LENGTH_LONG).show();
        }
      }
    });
  }
}
