package android.webkit;

import android.content.Context;
import android.view.View;
import fake.Phone;
import java.util.HashMap;
import java.util.Map;

public class WebView extends View {
  public final WebSettings settings = new WebSettings();
  public final Map<String, Object> interfaces = new HashMap<>();
  public WebViewClient client;
  public WebChromeClient chrome;
  public ValueCallback<String> awaitingResult;
  public String address;
  public boolean isDestroyed;

  public WebView(Context context) {
    if (!Phone.now.hasWebView) throw new RuntimeException("MissingWebViewPackageException");
    Phone.now.webViews.add(this);
  }

  public WebSettings getSettings() { return settings; }
  public void setWebViewClient(WebViewClient client) { this.client = client; }
  public void setWebChromeClient(WebChromeClient chrome) { this.chrome = chrome; }
  public void onPause() { use("onPause"); }
  public void onResume() { use("onResume"); }

  public void addJavascriptInterface(Object object, String name) {
    if (address != null) throw new AssertionError("the page is already loading, and won't see " + name);
    interfaces.put(name, object);
  }

  public void loadUrl(String address) {
    if (client == null) throw new AssertionError("without a client this goes to the network");
    this.address = address;
  }

  public void evaluateJavascript(String script, ValueCallback<String> callback) {
    use(script);
    awaitingResult = callback;
  }

  public void destroy() {
    if (isAttached) throw new AssertionError("destroyed while still attached");
    use("destroy");
    isDestroyed = true;
  }

  private void use(String call) {
    if (isDestroyed) throw new AssertionError(call + " on a destroyed WebView");
    Phone.record(call);
  }
}
