package android.webkit;

/** With Android's defaults: load anything, go anywhere, and end the app with the renderer. */
public class WebViewClient {
  public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) { return null; }
  public boolean shouldOverrideUrlLoading(WebView view, String address) { return false; }
  public boolean onRenderProcessGone(WebView view, RenderProcessGoneDetail detail) { return false; }
}
