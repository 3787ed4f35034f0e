package android.webkit;

/** It has Android's defaults: it loads anything, goes anywhere, and ends the app with the renderer. */
public class WebViewClient {
  public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) { return null; }
  public boolean shouldOverrideUrlLoading(WebView view, String address) { return false; }
  public boolean onRenderProcessGone(WebView view, RenderProcessGoneDetail detail) { return false; }
}
