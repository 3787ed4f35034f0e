package app.roguecraft;

import android.webkit.RenderProcessGoneDetail;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebView;
import android.webkit.WebViewClient;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;

/** Serves the game's page and nothing else, since whatever is loaded can call the methods of `Host`. */
final class PageClient extends WebViewClient {
  private static final String FILE = "roguecraft.html";
  /** Android reserves this domain for an app's own files. Local storage is tied to it, so it must never change. */
  static final String ADDRESS = "https://appassets.androidplatform.net/" + FILE;

  private final GameActivity activity;

  PageClient(GameActivity activity) {
    this.activity = activity;
  }

  @Override
  public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) {
    String address = request.getUrl().toString();
    // Pictures written into the page come through here too.
    if (address.startsWith("data:image/") && !request.isForMainFrame()) return null;
    if (!address.equals(ADDRESS)) return refusal(404, "Not Found");
    try {
      return response(200, "OK", activity.getAssets().open(FILE));
    } catch (IOException unreadable) {
      return refusal(500, "Unreadable");
    }
  }

  @Override
  @SuppressWarnings("deprecation") // The newer form calls this one.
  public boolean shouldOverrideUrlLoading(WebView view, String address) {
    return !ADDRESS.equals(address);
  }

  /** This overrides a method of Android 8 that Debian's android.jar lacks. Returning false would end the app. */
  public boolean onRenderProcessGone(WebView view, RenderProcessGoneDetail detail) {
    activity.replace(view);
    return true;
  }

  private static WebResourceResponse refusal(int status, String reason) {
    return response(status, reason, new ByteArrayInputStream(new byte[0]));
  }

  private static WebResourceResponse response(int status, String reason, InputStream body) {
    return new WebResourceResponse(
        "text/html", "utf-8", status, reason, Collections.singletonMap("Cache-Control", "no-store"), body);
  }
}
