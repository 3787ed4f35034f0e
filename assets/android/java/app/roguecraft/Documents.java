package app.roguecraft;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;
import android.webkit.ValueCallback;
import android.webkit.WebChromeClient;
import android.webkit.WebView;
import android.widget.Toast;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Saves and opens files that the player picks, which needs no permission. A WebView does neither by itself. */
final class Documents extends WebChromeClient {
  private static final int SAVE = 1;
  private static final int OPEN = 2;

  private final Activity activity;
  /** The text to be saved, and the callback for an opened file. Each is null unless its picker is open. */
  private String unsaved;
  private ValueCallback<Uri[]> opener;

  Documents(Activity activity) {
    this.activity = activity;
  }

  void save(String name, String text) {
    unsaved = text;
    pick(new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("text/plain").putExtra(Intent.EXTRA_TITLE, name), SAVE);
  }

  @Override
  public boolean onShowFileChooser(WebView view, ValueCallback<Uri[]> callback, FileChooserParams wanted) {
    opener = callback;
    pick(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN);
    return true;
  }

  private void pick(Intent intent, int request) {
    try {
      activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
    } catch (RuntimeException missing) {
      tell(R.string.no_file_picker);
      onPicked(request, null);
    }
  }

  /** The file is null if none was picked. */
  void onPicked(int request, Uri file) {
    if (request == OPEN && opener != null) opener.onReceiveValue(file == null ? null : new Uri[] {file});
    if (request == SAVE && file != null) {
      // Android may have ended the app while the picker was in front.
      tell(unsaved != null && write(file) ? R.string.saved : R.string.file_not_written);
    }
    unsaved = null;
    opener = null;
  }

  private boolean write(Uri file) {
    try (OutputStream out = activity.getContentResolver().openOutputStream(file, "wt")) {
      out.write(unsaved.getBytes(StandardCharsets.UTF_8));
      return true;
    } catch (IOException | RuntimeException refused) {
      return false;
    }
  }

  private void tell(int text) {
    Toast.makeText(activity, text, Toast.LENGTH_LONG).show();
  }
}
