package android.webkit;

import android.net.Uri;

public class WebChromeClient {
  public static class FileChooserParams {}

  public boolean onShowFileChooser(WebView view, ValueCallback<Uri[]> callback, FileChooserParams wanted) { return false; }
}
